# frozen_string_literal: true

require_relative 'internal/keywords'
require_relative 'internal/tile_rows'

module Kagari
  # A line, box, circle or tile map that particles hit.
  class Obstacle
    private_class_method :new, :of_cells

    class << self
      # +map+ is rows of cells, as Window.draw_tile takes, or rows of text. +solid+ or the block tells which
      # cells stop particles. The map is read once; change a cell later with obstacle[column, row] = solid.
      def tiles(map, size:, **options, &block)
        Internal::Keywords.check(options, %i[at solid], 'Obstacle.tiles')
        test = block || Internal::TileRows.test_for(options[:solid])
        cells = Internal::TileRows.pack(map) do |row|
          (row.is_a?(String) ? row.chars : row).map { |cell| test.call(cell) ? 1 : 0 }
        end
        of_cells(cells, size.is_a?(Numeric) ? [size, size] : size, options.fetch(:at, [0, 0]))
      end
    end
  end
end
