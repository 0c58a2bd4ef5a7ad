# frozen_string_literal: true

require 'zlib'

module Kagari
  module Internal
    module Pack
      # A game's icon, in the sizes that Windows shows.
      class Icon
        DEFAULT = File.expand_path('../../template/icon.ico', __dir__.to_s)
        SIZES = [16, 24, 32, 48, 256].freeze
        SAMPLES_ACROSS = 512 # Of the picture, for each size. A bigger picture takes no longer.
        LOADED = /\bload_?icon\b[^'"\n]*['"](?:#\{.*?\})?([^'"]+)/i

        # Each is [the first 12 bytes of its row in an .ico file, its data].
        attr_reader :images

        def initialize(game, given)
          @path = given || own_of(game)
          bytes = File.binread(@path || DEFAULT)
          @images = bytes.start_with?("\0\0\1\0") ? from_ico(bytes) : from_picture
        rescue SystemCallError => e
          raise Error, "cannot read the icon #{@path}: #{Pack.reason(e)}"
        end

        def to_s = @path&.then { File.basename(_1) } || "Kagari's; for your own, add icon.png"

        def to_ico
          offset = 6 + (images.size * 16)
          rows = images.map { |row, data| [row, (offset += data.bytesize) - data.bytesize].pack('a12V') }
          [[0, 1, images.size].pack('v3'), *rows, *images.map(&:last)].join
        end

        private

        def own_of(game)
          loaded = game.scripts.sources.values.filter_map { _1.text[LOADED, 1] }
          endings = loaded.map { "/#{_1.gsub(/\\+/, '/').sub(%r{\A[./]+}, '')}".downcase }
          files = game.folder.files
          name = files.keys.select { "/#{_1}".downcase.end_with?(*endings) }.min_by(&:size) ||
                 files.keys.grep(/\Aicon\.(ico|png)\z/i).first
          files[name] if name
        end

        def from_ico(bytes)
          count = bytes[4, 2].to_s.unpack1('v').to_i
          damaged if count.zero? || bytes.size < 6 + (count * 16)
          Array.new(count) do |index|
            row = bytes[6 + (index * 16), 16].to_s
            size = row.unpack1('V', offset: 8).to_i
            offset = row.unpack1('V', offset: 12).to_i
            damaged if size.zero? || offset + size > bytes.size
            [row[0, 12].to_s, bytes[offset, size].to_s]
          end
        end

        def damaged = raise(Error, "cannot read the icon #{@path}: it is damaged")

        def from_picture
          picture = load_picture
          SIZES.map do |size|
            data = png(size, scaled(picture, size))
            [[size % 256, size % 256, 0, 0, 1, 32, data.size].pack('C4v2V'), data]
          end
        end

        def load_picture
          require_relative '../dxruby_classes'
          DXRuby::Image.load(@path.to_s)
        rescue LoadError, StandardError => e
          raise Error, "cannot read the icon: #{e.message}"
        end

        # Rows of RGBA. The picture is centred in a square, and pixel art stays sharp.
        def scaled(picture, size)
          side = [picture.width, picture.height].max
          columns = samples(picture.width, side, size)
          samples(picture.height, side, size).map do |ys|
            columns.flat_map { |xs| average(xs.product(ys).map { |x, y| picture[x, y] }) }.pack('C*')
          end
        end

        # Along one axis, the places in the picture that each pixel of the icon is made from.
        def samples(length, side, size)
          count = [side, SAMPLES_ACROSS].min.fdiv(size).ceil.clamp(1, 8)
          margin = (side - length) / 2
          places = Array.new(size * count) { ((_1 + 0.5) * side / (size * count)).floor - margin }
          places.each_slice(count).to_a
        end

        def average(pixels)
          weight = pixels.sum(&:first)
          return [0, 0, 0, 0] if weight.zero?

          [*(1..3).map { |channel| pixels.sum { _1[channel] * _1[0] } / weight }, weight / pixels.size]
        end

        def png(size, rows)
          ["\x89PNG\r\n\x1A\n".b, chunk('IHDR', [size, size, 8, 6].pack('N2C2x3')),
           chunk('IDAT', Zlib::Deflate.deflate(rows.map { "\0".b + _1 }.join)), chunk('IEND', '')].join
        end

        def chunk(type, data) = [data.size, type, data, Zlib.crc32(type + data)].pack('Na4a*N')
      end
    end
  end
end
