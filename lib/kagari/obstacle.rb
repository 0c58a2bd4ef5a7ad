# frozen_string_literal: true

require_relative 'internal/keywords'
require_relative 'internal/tile_rows'

module Kagari
  # A line, box, circle or tile map that particles hit.
  class Obstacle
    private_class_method :new, :open_map

    class << self
      # +map+ is rows of cells, as Window.draw_tile takes, or rows of text. +solid+ or the block tells which
      # cells stop particles. The map is read once; change a cell later with obstacle[column, row] = solid.
      def tiles(map, size:, **options, &block)
        Internal::Keywords.check(options, %i[at solid], 'Obstacle.tiles')
        rows = Internal::TileRows.read(map)
        tiles = open_map(rows.map(&:size).max || 0, rows.size, size.is_a?(Numeric) ? [size, size] : size,
                         options.fetch(:at, [0, 0]))
        fill(tiles, rows, block || test_for(options[:solid]))
      end

      private

      def fill(tiles, rows, test)
        rows.each_with_index do |row, y|
          row.each_with_index { |cell, x| tiles[x, y] = true if test.call(cell) }
        end
        tiles
      end

      def test_for(solid)
        return ->(cell) { !Internal::TileRows.open?(cell) } if solid.nil?

        patterns = solid.is_a?(Array) ? solid : [solid]
        ->(cell) { patterns.any? { |pattern| Internal::TileRows.match?(pattern, cell) } }
      end
    end
  end
end
