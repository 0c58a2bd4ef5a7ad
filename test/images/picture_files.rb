# frozen_string_literal: true

require 'zlib'

# Writes small files of kinds that Image#save does not.
module PictureFiles
  GREY = 0
  RGB = 2
  PALETTE = 3
  GREY_ALPHA = 4
  RGBA = 6

  # `rows` are the bytes of each row, or of each row of each pass if interlaced.
  def png(size, kind, depth, rows, interlaced: false, **chunks)
    all = { IHDR: [*size, depth, kind, 0, 0, interlaced ? 1 : 0].pack('N2C5'), **chunks,
            IDAT: Zlib.deflate(rows.map { |row| [0, *row].pack('C*') }.join), IEND: '' }
    all.sum("\x89PNG\r\n\x1A\n".b) do |type, data|
      body = type.name.b + data.b
      [data.bytesize, body, Zlib.crc32(body)].pack('Na*N')
    end
  end

  def bmp(width, height, depth, pixels, palette = '')
    start = 54 + palette.bytesize
    ['BM', start + pixels.size, start, 40, width, height, 1, depth, palette.bytesize / 4, palette]
      .pack('a2Vx4VVl<l<vvx16Vx4a*') + pixels.pack('C*')
  end

  def tga(kind, width, height, bytes) = [kind, width, height, 32, 0x28, *bytes].pack('x2Cx9vvCCC*')

  def dds(width, height, code, blocks)
    ['DDS ', 124, height, width, 32, 4, code, blocks].pack('a4Vx4VVx56VVa4x40a*')
  end
end
