# frozen_string_literal: true

require 'zlib'

module Kagari
  module Internal
    module Pack
      # Writes a zip whose names are marked as UTF-8 and whose files have Unix modes, from any system.
      class Zip
        COMMENT = 'Made by kagari pack'
        MOST_FILES = 0xFFFE
        MOST_BYTES = 4_000_000_000 # Under 2**32, with room for the headers.
        VERSION = 20
        MADE_ON_UNIX = 3 << 8
        UTF8_NAMES = 1 << 11
        DEFLATED = 8

        def self.ours?(path)
          File.file?(path) && File.size(path) >= COMMENT.size &&
            File.binread(path, COMMENT.size, File.size(path) - COMMENT.size) == COMMENT
        end

        def self.write(path)
          File.open(path, 'wb') { |file| new(file).tap { yield _1 }.finish }
        end

        def initialize(file)
          @file = file
          @directory = []
          now = Time.now
          @time = [(now.hour << 11) | (now.min << 5) | (now.sec / 2),
                   ((now.year - 1980) << 9) | (now.month << 5) | now.day]
        end

        # +path+ is nil for a folder. The header is written twice, since it holds what only the data tells.
        def add(name, path, mode)
          name = path ? name.b : "#{name}/".b
          start = @file.pos
          @file.write(local_header(name, 0, [0, 0, 0]))
          method, sums = path ? [DEFLATED, deflate(path)] : [0, [0, 0, 0]]
          @file.seek(start)
          @file.write(local_header(name, method, sums))
          @file.seek(0, IO::SEEK_END)
          attributes = path ? (0o100000 | mode) << 16 : ((0o040000 | mode) << 16) | 0x10
          @directory << ["PK\1\2", MADE_ON_UNIX | VERSION, fields(name, method, sums), 0, 0, 0, attributes,
                         start, name]
                        .pack('a4va*v3V2a*')
        end

        def finish
          start = @file.pos
          size = @file.write(@directory.join)
          @file.write(["PK\5\6", 0, 0, @directory.size, @directory.size, size, start, COMMENT.size,
                       COMMENT].pack('a4v4V2va*'))
        end

        private

        def local_header(name, method, sums) = ["PK\3\4", fields(name, method, sums), name].pack('a4a*a*')

        def fields(name, method, sums)
          [VERSION, UTF8_NAMES, method, *@time, *sums, name.size, 0].pack('v5V3v2')
        end

        # Returns the checksum, and the sizes after and before.
        def deflate(path)
          stream = Zlib::Deflate.new(Zlib::DEFAULT_COMPRESSION, -Zlib::MAX_WBITS)
          start = @file.pos
          checksum = 0
          File.open(path, 'rb') do |source|
            while (chunk = source.read(1 << 20))
              checksum = Zlib.crc32(chunk, checksum)
              @file.write(stream.deflate(chunk))
            end
          end
          @file.write(stream.finish)
          [checksum, @file.pos - start, File.size(path)]
        ensure
          stream&.close
        end
      end
    end
  end
end
