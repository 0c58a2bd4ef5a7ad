# frozen_string_literal: true

require 'zlib'

# Writes small files of kinds that Image#save does not.
module PictureFiles
  GREY = 0
  RGB = 2
  PALETTE = 3
  GREY_ALPHA = 4
  RGBA = 6
  ICON = 1
  CURSOR = 2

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

  def tga(kind, width, height, bytes, depth: 32, flags: 0x28)
    [kind, width, height, depth, flags, *bytes].pack('x2Cx9vvCCC*')
  end

  # The directory gives no sizes or depths.
  def icon(type, *pictures)
    at = 6 + (16 * pictures.size)
    entries = pictures.map { |picture| [picture.size, (at += picture.size) - picture.size].pack('x8VV') }
    [type, pictures.size].pack('x2vv') + entries.join + pictures.join
  end

  # One row.
  def icon_bitmap(width, depth, pixels, mask, palette = [])
    [40, width, 2, 1, depth, palette.size / 4, *palette, *pixels, *[0] * (-pixels.size % 4), mask, 0, 0, 0]
      .pack('V3vvx16Vx4C*')
  end

  def tiff(width, height, samples, pixels, more = {})
    fields = { 256 => width, 257 => height, 258 => 8, 259 => 1, 262 => samples < 3 ? 1 : 2, 273 => 0,
               277 => samples, 278 => height, 279 => pixels.size }.merge(more)
    fields[273] = 14 + (12 * fields.size)
    entries = fields.sort.map { |tag, value| [tag, 3, 1, value].pack('vvVV') }
    ["II*\0", 8, fields.size, entries.join, *pixels].pack('a4Vva*x4C*')
  end

  # One red pixel at `place`.
  def gif(canvas, place)
    ['GIF89a', *canvas, 0x80, 255, ',', *place, 1, 1, "\2\2\x44\1\0;"].pack('a6vvCx2Cx5av4xa*')
  end

  def dds(width, height, code, blocks)
    ['DDS ', 124, height, width, 32, 4, code, blocks].pack('a4Vx4VVx56VVa4x40a*')
  end
end
