# frozen_string_literal: true

module Kagari
  module Internal
    # Reads the cells of a tile map as people type and save it.
    module TileRows
      BOM = "\uFEFF"
      MARKED_ENCODINGS = [Encoding::UTF_8, Encoding::UTF_16LE, Encoding::UTF_16BE].freeze
      SEPARATOR = /[,;\t]/
      NUMBER = /\A\s*("?)(-?\d+)(?:\.0*)?\1\s*\z/
      NUMBER_LIST = /\A[-\d\s,;".]*\z/
      TWO_NUMBERS = /\d"?\s*[,;\t]+\s*"?-?\d/
      # Among numbers, an open row has at least its commas.
      NO_ROW = /\A(sep=.| *)\z/
      # The full-width forms are what a Japanese keyboard types.
      OPEN_TEXT = /\A[[:space:]]*[.0．０]?[[:space:]]*\z/

      class << self
        # Columns, rows, and the numbers of all the cells, packed. The block gives those of a row, which is an
        # Array, or a String with a character for each cell.
        def pack(map)
          rows = read(map)
          columns = rows.map(&:size).max || 0
          unless (columns * rows.size).between?(1, MAX_CELLS)
            raise ArgumentError,
                  "a tile map must have from 1 to #{MAX_CELLS} cells, not #{columns}x#{rows.size}"
          end

          bytes = String.new(capacity: 4 * columns * rows.size)
          rows.each_with_index do |row, y|
            yield(row, y).first(columns).pack("L*@#{4 * columns * (y + 1)}", buffer: bytes)
          end
          [columns, rows.size, bytes]
        end

        # Tells whether a cell matches a pattern, or one of an Array. With nil, whether it is not open.
        def test_for(patterns)
          return ->(cell) { !open?(cell) } if patterns.nil?

          list = patterns.is_a?(Array) ? patterns : [patterns]
          ->(cell) { list.any? { |pattern| match?(pattern, cell) } }
        end

        def open?(cell) = cell.is_a?(String) ? OPEN_TEXT.match?(utf8(cell)) : !cell || [0].include?(cell)

        # Text matches in any encoding, and a digit also as its number.
        def match?(pattern, cell)
          return pattern === cell unless cell.is_a?(String) # rubocop:disable Style/CaseEquality

          text = utf8(cell)
          return utf8(pattern) == text if pattern.is_a?(String)

          forms = text.match?(/\A-?\d+\z/) && !pattern.is_a?(Proc) ? [cell, text.to_i] : [cell]
          forms.any?(pattern)
        end

        private

        def read(map)
          rows = map.is_a?(String) ? lines_of(map) : map
          raise TypeError, "map must be an Array of rows, not #{map.class}" unless rows.is_a?(Array)

          rows = rows.map { |row| tidy(row) }
          # Blank lines at the end of a file are no rows, but a whole row of spaces is.
          widest = rows.map(&:size).max
          rows.pop while rows.last.is_a?(String) && rows.last.size < widest && rows.last.match?(/\A\s*\z/)
          number_lists?(rows) ? numbers_in(rows) : rows
        end

        def numbers_in(rows)
          rows.each_with_index.filter_map do |row, index|
            next row unless row.is_a?(String)

            line = plain(row)
            line.split(SEPARATOR).map { number_in(_1, index + 1) } unless line.match?(NO_ROW)
          end
        end

        def number_in(text, line)
          return unless text.match?(/[^\s"]/)

          text[NUMBER, 2]&.to_i ||
            raise(ArgumentError, "line #{line} of the map has #{Internal.show(text)} among its numbers")
        end

        def plain(row) = utf8(row).then { _1.ascii_only? ? _1 : _1.tr('０-９，－', '0-9,\-') }
        def utf8(text) = text.encode(Encoding::UTF_8, invalid: :replace, undef: :replace)
        def lines_of(text) = decode(text).split(/\r\n?|\n/, -1).tap { _1.pop if _1.last == '' }

        def tidy(row)
          case row
          when String then decode(row).chomp
          when Array, nil then without_bom(row.to_a)
          else raise TypeError, "a row must be an Array or String, not #{row.class}"
          end
        end

        # The program has split a line of its file by itself.
        def without_bom(cells)
          first = cells.first
          return cells unless first.is_a?(String) && first.b.start_with?(BOM.b)

          [decode(first)].reject(&:empty?) + cells.drop(1)
        end

        def number_lists?(rows)
          lines = rows.grep(String).map { |row| plain(row) }.grep(/\S/)
          lists = lines.grep(NUMBER_LIST)
          lists.any?(TWO_NUMBERS) && lists.size * 2 >= lines.size
        end

        def decode(text)
          marked = MARKED_ENCODINGS.find { |encoding| text.b.start_with?(BOM.encode(encoding).b) }
          text = text.dup.force_encoding(marked) if marked
          return utf8(text).delete_prefix(BOM) if marked || !text.encoding.ascii_compatible?

          text.valid_encoding? && text.encoding != Encoding::BINARY ? text : from_bytes(text)
        end

        def from_bytes(text)
          readings = [Encoding::UTF_8, Encoding::Windows_31J].map { text.dup.force_encoding(_1) }
          found = readings.find(&:valid_encoding?)
          found ? utf8(found) : raise(ArgumentError, 'the text of a tile map is neither UTF-8 nor Shift_JIS')
        end
      end
    end
  end
end
