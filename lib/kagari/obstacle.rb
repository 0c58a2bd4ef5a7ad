# frozen_string_literal: true

require_relative 'internal/keywords'

module Kagari
  # A line, box, circle or tile map that particles hit.
  class Obstacle
    OPEN_CELLS = [nil, false, 0, ' ', '.'].freeze
    private_constant :OPEN_CELLS
    private_class_method :new, :open_map

    class << self
      # +map+ is rows of cells, as Window.draw_tile takes, or rows of text. +solid+ or the block tells which
      # cells stop particles. The map is read once; change a cell later with obstacle[column, row] = solid.
      def tiles(map, size:, **options, &block)
        Internal::Keywords.check(options, %i[at solid], 'Obstacle.tiles')
        rows = rows_of(map)
        tiles = open_map(rows.map(&:size).max || 0, rows.size, size.is_a?(Numeric) ? [size, size] : size,
                         options.fetch(:at, [0, 0]))
        fill(tiles, rows, block || test_for(options[:solid]))
      end

      private

      def rows_of(map)
        rows = map.is_a?(String) ? map.lines : map
        raise TypeError, "map must be an Array of rows, not #{map.class}" unless rows.is_a?(Array)

        rows.map do |row|
          case row
          when String then row.chomp
          when Array, nil then row.to_a
          else raise TypeError, "a row must be an Array or String, not #{row.class}"
          end
        end
      end

      def fill(tiles, rows, test)
        rows.each_with_index do |row, y|
          cells = row.is_a?(String) ? row.chars : row
          cells.each_with_index { |cell, x| tiles[x, y] = true if test.call(cell) }
        end
        tiles
      end

      def test_for(solid)
        return ->(cell) { !OPEN_CELLS.include?(cell) } if solid.nil?

        patterns = solid.is_a?(Array) ? solid : [solid]
        ->(cell) { patterns.any? { |pattern| pattern === cell } } # rubocop:disable Style/CaseEquality
      end
    end
  end
end
