# frozen_string_literal: true

require_relative '../scenes/scene_helper'
require 'fileutils'
require 'json'
require 'zlib'

# Writes maps into a folder of the test's own, beside tiles.png: 4x2 tiles of 8 pixels, all different.
module MapHelper
  include SceneHelper

  TileMap = Kagari::TileMap
  FLIP_X = 1 << 31
  FLIP_Y = 1 << 30
  FLIP_DIAGONAL = 1 << 29

  def setup
    @folder = Dir.mktmpdir
    picture(32, 16).save(path('tiles.png'))
  end

  def teardown = FileUtils.remove_entry(@folder)
  def path(name) = File.join(@folder, name)

  def write(name, text)
    FileUtils.mkdir_p(File.dirname(path(name)))
    path(name).tap { File.binwrite(_1, text.is_a?(String) ? text : JSON.generate(text)) }
  end

  def picture(width, height)
    Image.new(width, height).tap do |image|
      (width * height).times { |i| image[*i.divmod(height)] = color_at(*i.divmod(height)) }
    end
  end

  def color_at(x, y) = [255, (40 + (x * 6)) % 256, (40 + (y * 12)) % 256, (x * y * 37) % 256]

  # The pixels of one of the eight, by its number.
  def tile_pixels(number)
    top, left = (number - 1).divmod(4).map { _1 * 8 }
    Array.new(8) { |y| Array.new(8) { |x| color_at(left + x, top + y) } }
  end

  def tag(name, body = nil, **attributes)
    "<#{name}#{attributes.map { |key, value| %( #{key}="#{value}") }.join}>#{Array(body).join}</#{name}>"
  end

  def notes(**values)
    types = { TrueClass => 'bool', FalseClass => 'bool', Integer => 'int', Float => 'float',
              String => 'string' }
    tag('properties', values.map { |name, value| tag('property', name:, type: types[value.class], value:) })
  end

  def tileset(body = nil, source: 'tiles.png', **attributes)
    tag('tileset', [tag('image', source:), *body], firstgid: 1, name: 'set', tilewidth: 8, tileheight: 8,
                                                   **attributes)
  end

  def layer(rows, body = nil, **attributes)
    data = tag('data', "\n#{rows.map { _1.join(',') }.join(",\n")}\n", encoding: 'csv')
    tag('layer', [*body, data], name: 'Tiles', width: rows[0].size, height: rows.size, **attributes)
  end

  def objects(*list, **attributes) = tag('objectgroup', list, name: 'Things', **attributes)
  def object(body = nil, **attributes) = tag('object', body, **attributes)

  def tmx(*body, size: [2, 2], sets: tileset, **attributes)
    write('level.tmx', tag('map', [*sets, *body], orientation: 'orthogonal', width: size[0], height: size[1],
                                                  tilewidth: 8, tileheight: 8, **attributes))
  end

  def load_tmx(...) = TileMap.load(tmx(...))

  # All of a map, on black.
  def drawn(map, box = map.bounds)
    target = RenderTarget.new(box[2] - box[0], box[3] - box[1], SceneHelper::BLACK)
    target.ox, target.oy = box
    map.draw(target)
    target.update
    target.to_image
  end

  def cell_pixels(image, column, row) = pixel_rows(image.slice(column * 8, row * 8, 8, 8))
  def cells(map) = Array.new(map.rows) { |row| Array.new(map.columns) { |column| map[column, row] } }

  def differing(one, other, tolerance = 0)
    TestHelper::Internal::Images.difference(one, other, tolerance).first
  end

  # A character for the middle of each cell.
  def solids(map)
    Array.new(map.rows) do |row|
      y = map.y + ((row + 0.5) * map.tile_height)
      Array.new(map.columns) { map.solid?(map.x + ((_1 + 0.5) * map.tile_width), y) ? '#' : '.' }.join
    end
  end
end
