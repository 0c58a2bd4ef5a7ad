# frozen_string_literal: true

require_relative 'helper'
require_relative '../support/tools'

# Random maps must look as Tiled's own tmxrasterizer draws them.
class RasterizerTest < Minitest::Test
  include MapHelper
  include Tools

  def setup
    super
    @random = Random.new(name.sum)
    picture(39, 26).save(path('spaced.png'))
    picture(24, 40).box_fill(0, 0, 5, 30, [255, 0, 255]).save(path('tall.png'))
  end

  # Tiles 1 to 8 are plain, 9 to 20 have a margin and spacing, and 21 to 24 are tall, keyed and offset.
  def sets
    [tileset, tileset(source: 'spaced.png', firstgid: 9, tileheight: 6, margin: 1, spacing: 2),
     tag('tileset', [tag('tileoffset', x: -3, y: 2), tag('image', source: 'tall.png', trans: 'ff00ff')],
         firstgid: 21, name: 'tall', tilewidth: 12, tileheight: 20)]
  end

  def numbers(columns, rows)
    Array.new(rows) do
      Array.new(columns) do
        @random.rand < 0.4 ? 0 : @random.rand(1..24) | (@random.rand(8) << 29)
      end
    end
  end

  def assert_like_tiled(file, tolerance: 0, box: nil)
    tool('tmxrasterizer', '-platform', 'offscreen', File.basename(file), 'tiled.png', chdir: @folder)
    theirs = Image.load(path('tiled.png'))
    map = TileMap.load(file)
    ours = drawn(map, box || map.bounds)

    assert_equal [theirs.width, theirs.height], [ours.width, ours.height]
    theirs = Image.new(theirs.width, theirs.height, BLACK).draw(0, 0, theirs)

    assert_equal 0, differing(theirs, ours, tolerance), File.read(file)[0, 200]
  end

  def test_tilesets_flips_and_render_orders
    %w[right-down right-up left-down left-up].each do |renderorder|
      assert_like_tiled tmx(layer(numbers(9, 7)), layer(numbers(9, 7)), size: [9, 7], sets:, renderorder:)
    end
  end

  def test_groups_opacity_tint_offsets_and_image_layers
    inner = [layer(numbers(9, 7), opacity: 0.5, offsetx: 3), layer(numbers(9, 7), visible: 0),
             tag('imagelayer', tag('image', source: 'tiles.png'), offsetx: 5, offsety: 9, opacity: 0.7)]
    group = tag('group', inner, opacity: 0.8, tintcolor: '#ff8040', offsety: 2)

    assert_like_tiled tmx(layer(numbers(9, 7), tintcolor: '#40c0ff'), group, size: [9, 7], sets:),
                      tolerance: 3, box: [0, 0, 77, 67]
  end

  def test_tile_objects_in_both_orders_and_every_alignment
    %w[unspecified topleft center bottomright].zip(%w[topdown index].cycle) do |objectalignment, draworder|
      list = Array.new(30) do |id|
        object(id: id + 1, gid: @random.rand(1..8) | (@random.rand(4) << 30), width: 8, height: 8,
               x: @random.rand(60), y: @random.rand(60), rotation: 90 * @random.rand(4),
               visible: id % 9 == 0 ? 0 : 1)
      end

      assert_like_tiled tmx(objects(*list, draworder:), size: [8, 8], sets: tileset(objectalignment:))
    end
  end

  def test_isometric_staggered_and_hexagonal_maps
    staggers = %w[x y].product(%w[odd even]).map do |staggeraxis, staggerindex|
      { staggeraxis:, staggerindex: }
    end
    kinds = [{ orientation: 'isometric' }, *staggers.map { { orientation: 'staggered', **_1 } },
             *staggers.map { { orientation: 'hexagonal', hexsidelength: 4, **_1 } }]
    kinds.each do |kind|
      cells = numbers(6, 5).map { |row| row.map { _1 & ~FLIP_DIAGONAL } }

      assert_like_tiled tmx(layer(cells), size: [6, 5], sets:, tilewidth: 12, **kind)
    end
  end

  def test_infinite_maps
    [{}, { orientation: 'isometric' },
     { orientation: 'staggered', staggeraxis: 'x', staggerindex: 'odd' }].each do |kind|
      chunks = [[-16, -16], [0, 0], [16, -16]].map do |x, y|
        tag('chunk', numbers(16, 16).join(','), x:, y:, width: 16, height: 16)
      end

      endless = tag('layer', tag('data', chunks, encoding: 'csv'), width: 2, height: 2)

      assert_like_tiled tmx(endless, sets:, size: [0, 0], infinite: 1, **kind)
    end
  end
end
