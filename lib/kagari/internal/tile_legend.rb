# frozen_string_literal: true

require_relative 'expect'
require_relative 'tile_rows'

module Kagari
  module Internal
    # What each cell means in the rows that TileMap.new is given: a tile, an object or nothing.
    class TileLegend
      PLAIN_COLOR = [110, 120, 140].freeze
      OBJECT = -1
      MAX_TILES = 65_535

      # The width and height of a cell, and what the engine needs to know of each tile so far.
      attr_reader :size, :tiles

      def initialize(options)
        @pictures = options[:tiles]
        Expect.kind(@pictures || {}, Hash, 'tiles', 'a Hash or an Array') unless @pictures.is_a?(Array)
        @solid = options[:solid].nil? ? nil : TileRows.test_for(options[:solid] || [])
        @one_way = TileRows.test_for(options[:one_way] || [])
        @size = size_from(options[:size])
        @shapes = Expect.kind(options[:shapes] || {}, Hash, 'shapes')
        @cells = []
        @tiles = []
        @numbers = {}
      end

      # The number of each tile in a row. The block is told the column and the cell of each object.
      def numbers_of(row)
        numbers = row.is_a?(String) ? row.codepoints.map(&by_code(row.encoding)) : row.map { number_of(_1) }
        return numbers unless numbers.include?(OBJECT)

        cells = row.is_a?(String) ? row.chars : row
        numbers.each_with_index.map do |number, x|
          yield x, cells[x] if number == OBJECT
          [number, 0].max
        end
      end

      def cell_of(number) = @cells[number - 1]

      # For a cell that is written later. The block adds a new tile to the map.
      def number_for(cell)
        known = @numbers[expect_cell(cell)]
        return known if known && known != OBJECT
        return 0 if empty?(cell)

        yield fields = fields_of(cell)
        @numbers[cell] = add(cell, fields)
      end

      private

      def initialize_copy(_original)
        @cells, @tiles, @numbers = @cells.dup, @tiles.dup, @numbers.dup
      end

      def size_from(size)
        return size.is_a?(Numeric) ? [size, size] : Vec.at(size).to_a if size

        pictures = @pictures.is_a?(Hash) ? @pictures.values : @pictures.to_a
        image = pictures.flatten.find { |each| each.is_a?(DXRuby::Image) }
        image ? [image.width, image.height] : [32, 32]
      end

      # Making a String of every character would take most of the time.
      def by_code(encoding)
        (@by_code ||= {})[encoding] ||= Hash.new do |numbers, code|
          numbers[code] = number_of(code.chr(encoding))
        end
      end

      def number_of(cell)
        expect_cell(cell)
        @numbers[cell] ||= if empty?(cell) then 0
                           elsif picture_of(cell) || solid?(cell) then add(cell, fields_of(cell))
                           else OBJECT
                           end
      end

      def expect_cell(cell)
        return cell unless cell.is_a?(Enumerable)

        raise TypeError, "a cell must be a character, a number or a Symbol, not #{Internal.show(cell)}"
      end

      def add(cell, fields)
        raise ArgumentError, "a layer may hold only #{MAX_TILES} different tiles" if @tiles.size == MAX_TILES

        @cells << (cell.is_a?(String) ? cell.dup.freeze : cell)
        (@tiles << fields).size
      end

      def open?(cell) = TileRows.open?(cell) || (cell.is_a?(Integer) && cell.negative?)
      def empty?(cell) = open?(cell) && !picture_of(cell) && !solid?(cell)

      def entry_for(cell, table)
        table.fetch(cell) { table.find { |key, _| TileRows.match?(key, cell) }&.last }
      end

      def solid?(cell)
        return true if @one_way.call(cell) || entry_for(cell, @shapes)
        return @solid.call(cell) if @solid

        !open?(cell) && (@pictures.nil? || cell == true || !picture_of(cell).nil?)
      end

      def picture_of(cell)
        return cell if cell.is_a?(DXRuby::Image)
        return entry_for(cell, @pictures || {}) unless @pictures.is_a?(Array)

        index = cell.is_a?(String) && cell.match?(/\A\d+\z/) ? cell.to_i : cell
        return unless index.is_a?(Integer) && index >= 0

        @pictures.fetch(index) { raise ArgumentError, "there is no tile #{index} among #{@pictures.size}" }
      end

      def fields_of(cell)
        picture = picture_of(cell) || (PLAIN_COLOR if @pictures.nil? && solid?(cell))
        color = picture if picture.is_a?(Array) && picture.first.is_a?(Numeric)
        images = color || picture.nil? ? [] : [picture].flatten
        images.each { Expect.kind(_1, DXRuby::Image, 'a tile', 'an Image, an Array of them or a colour') }
        outline = entry_for(cell, @shapes) || entry_for(cell, slopes) || []
        [images, color, solid?(cell), @one_way.call(cell), outline, cell.to_s]
      end

      def slopes
        width, height = size
        rising = [[0, height], [width, 0], [width, height]]
        falling = [[0, 0], [width, height], [0, height]]
        { '/' => rising, '／' => rising, '\\' => falling, '＼' => falling }
      end
    end
  end
end
