# frozen_string_literal: true

require_relative 'helper'

class TiledTest < Minitest::Test
  include MapHelper

  NUMBERS = [1, 0, 8, 2 | FLIP_X].freeze
  CELLS = [[1, nil], [8, 2 | FLIP_X]].freeze
  BYTES = NUMBERS.pack('V*')
  # One frame that holds one raw block.
  ZSTD = [0xFD2FB528, 0x20, 16, (16 << 3) | 1, 0].pack('VCCvC') + BYTES
  PACKED = { '' => BYTES, 'zlib' => Zlib.deflate(BYTES), 'gzip' => Zlib.gzip(BYTES), 'zstd' => ZSTD }.freeze
  SET = { name: 'set', tilewidth: 8, tileheight: 8, image: 'tiles.png' }.freeze

  def tmj(*layers, **rest)
    size = { width: 2, height: 2, tilewidth: 8, tileheight: 8 }
    TileMap.load(write('level.tmj', { **size, tilesets: [{ firstgid: 1, **SET }], layers:, **rest }))
  end

  def test_every_encoding_and_compression_gives_the_same_cells
    xml = PACKED.map { |compression, bytes| tag('data', [bytes].pack('m'), encoding: 'base64', compression:) }
    xml << tag('data', NUMBERS.map { _1.zero? ? '<tile/>' : tag('tile', gid: _1) })
    json = PACKED.map { |compression, bytes| { data: [bytes].pack('m0'), encoding: 'base64', compression: } }
    json << { data: NUMBERS }
    maps = xml.map { load_tmx(tag('layer', _1)) } + json.map { tmj({ type: 'tilelayer', **_1 }) }

    assert_equal([CELLS] * 10, maps.map { cells(_1) })
    assert_equal([16, 16, 2, 2, 8], %i[width height columns rows tile_width].map { maps[0].send(_1) })
  end

  def test_flips_swap_the_axes_first
    image = drawn(load_tmx(layer([[3 | FLIP_X, 3 | FLIP_Y],
                                  [3 | FLIP_DIAGONAL, 3 | FLIP_DIAGONAL | FLIP_X]])))
    tile = tile_pixels(3)

    assert_equal([tile.map(&:reverse), tile.reverse, tile.transpose, tile.transpose.map(&:reverse)],
                 [[0, 0], [1, 0], [0, 1], [1, 1]].map { cell_pixels(image, *_1) })
  end

  def test_external_tilesets_find_their_images_from_their_own_folders_as_windows_would
    write('sets/a.tsx', tag('tileset', tag('image', source: '..\\TILES.png'), tilewidth: 8, tileheight: 8))
    write('sets/b.tsj', SET.merge(image: '../tiles.png'))
    sets = [tag('tileset', firstgid: 1, source: 'Sets\\a.tsx'),
            tag('tileset', firstgid: 9, source: 'sets/b.tsj')]
    image = drawn(load_tmx(layer([[2, 15]]), size: [2, 1], sets:))

    assert_equal [tile_pixels(2), tile_pixels(7)], [cell_pixels(image, 0, 0), cell_pixels(image, 1, 0)]
  end

  def test_a_collection_may_cut_its_tiles_from_images_or_embed_them
    embedded = tag('image', tag('data', [File.binread(path('tiles.png'))].pack('m'), encoding: 'base64'))
    tiles = [tag('tile', tag('image', source: 'tiles.png'), id: 4, x: 8, y: 8, width: 8, height: 8),
             tag('tile', embedded, id: 9, x: 24, y: 0, width: 8, height: 8)]
    sets = tag('tileset', tiles, firstgid: 1, tilewidth: 8, tileheight: 8)
    image = drawn(load_tmx(layer([[5, 10]]), size: [2, 1], sets:))

    assert_equal [tile_pixels(6), tile_pixels(4)], [cell_pixels(image, 0, 0), cell_pixels(image, 1, 0)]
  end

  def test_an_infinite_map_keeps_tileds_pixels_and_counts_cells_from_its_corner
    chunks = [{ x: -16, y: 0, width: 16, height: 16, data: [*[0] * 255, 3] },
              { x: 16, y: 16, width: 16, height: 16, data: [5, *[0] * 255] }]
    map = tmj({ type: 'tilelayer', chunks: }, infinite: true)

    assert_equal [[-128, 0, 256, 256], 384, 3, 5],
                 [map.bounds, map.width, map[15, 15], map[*map.cell_at(128, 128)]]
    assert_equal [true, false], [map.solid?(-1, 127), map.solid?(0, 127)]
  end

  def test_animated_tiles_keep_their_own_times
    frames = tag('animation', [tag('frame', tileid: 1, duration: 50), tag('frame', tileid: 2, duration: 100)])
    map = load_tmx(layer([[1]]), size: [1, 1], sets: tileset(tag('tile', frames, id: 0)))
    tiles = (1..8).map { tile_pixels(_1) }
    shown = Array.new(18) { tiles.index(pixel_rows(drawn(map.update))) + 1 }

    assert_equal [2, 2, 3, 3, 3, 3, 3, 3, 2] * 2, shown
  end

  def test_objects_are_placed_by_their_top_left_whatever_their_kind
    map = load_tmx(objects(object(id: 1, name: 'Hero', type: 'Player', x: 1.5, y: 2, width: 3, height: 4),
                           object(id: 2, class: 'Coin', gid: 2 | FLIP_X, x: 10, y: 20),
                           object(tag('polyline', points: '0,0 4,-2'), id: 3, x: 5, y: 5),
                           object(tag('text', 'はい &amp; no'), id: 4, x: 0, y: 0, width: 9, height: 9),
                           object(id: 5, x: 20, y: 0, width: 10, height: 4, rotation: 90), offsetx: 100))

    assert_equal [101.5, 2, 3, 4, :rectangle, 'Things'],
                 map.object(:Hero).to_h.values_at(:x, :y, :width, :height, :shape, :layer)
    assert_equal [110, 12, 8, 8], map.object('Coin').to_h.values_at(:x, :y, :width, :height)
    assert_equal tile_pixels(2).map(&:reverse), pixel_rows(map.object(2).image)
    assert_equal [[[105, 5], [109, 3]], 'はい & no'], [map.object(3).points.map(&:to_a), map.object(4).text]
    assert_equal [Kagari::Vec[118, 5], 90], [map.object(5).center, map.object(5).angle]
    assert_equal([1, 1, 5, 0], %w[Player Hero Things Nothing].map { map.objects(_1).size })
    assert_refused(/unknown object "Coins"; did you mean "Coin"/, ArgumentError) { map.object('Coins') }
  end

  def test_properties_have_their_types_in_xml_and_json
    given = [['on', 'bool', true], ['count', 'int', 3], ['speed', 'float', 2], ['tint', 'color', '#80010203'],
             ['next', 'file', 'b.tmx'], ['door', 'object', 7], ['none', 'object', 0],
             ['word', 'string', '12']]
            .map { |name, type, value| { name:, type:, value: } }
    xml = given.map { tag('property', **_1) } << tag('property', notes(hp: 5), name: 'stats', type: 'class')
    json = [*given, { name: 'stats', type: 'class', value: { hp: 5 } }]
    expected = { on: true, count: 3, speed: 2.0, tint: [128, 1, 2, 3], next: path('b.tmx'), door: 7,
                 none: nil, word: '12', stats: { hp: 5 } }

    [load_tmx(tag('properties', xml)), tmj(properties: json)].each do |map|
      assert_equal expected.inspect, map.properties.inspect
      assert_equal [3, nil], [map.properties['count'], map.properties['missing']]
    end
  end

  def test_members_of_a_class_in_json_take_the_types_of_its_defaults
    members = [{ name: 'tint', type: 'color', value: '#000000' }, { name: 'speed', type: 'float', value: 1 }]
    write('game.tiled-project', { propertyTypes: [{ name: 'Look', members: }] })
    look = { name: 'look', type: 'class', propertytype: 'Look', value: { tint: '#ffff0000', speed: 3 } }

    assert_equal({ tint: C_RED, speed: 3.0 }.inspect, tmj(properties: [look]).properties[:look].inspect)
  end

  def test_an_object_inherits_from_its_class_its_tile_and_its_template_in_that_order
    members = %w[a b c d].map { { name: _1, type: 'int', value: 1 } }
    write('game.tiled-project', { propertyTypes: [{ name: 'Bat', type: 'class', members: }] })
    write('sets/a.tsx',
          tileset(tag('tile', notes(b: 2, c: 2, d: 2), id: 2, type: 'Bat'), source: '../tiles.png'))
    write('sets/bat.tx', tag('template', [tag('tileset', firstgid: 11, source: 'a.tsx'),
                                          object(notes(c: 3, d: 3), name: 'Bob', gid: 13, width: 16,
                                                                    height: 16)]))
    write('sets/zone.tj', { type: 'template', object: { ellipse: true, width: 6, height: 4, type: 'Zone' } })
    map = load_tmx(objects(object(notes(d: 4), template: 'sets/bat.tx', x: 0, y: 16),
                           object(template: 'sets/zone.tj', x: 1, y: 1, width: 9)))
    bat, zone = map.objects

    assert_equal ['Bob', 'Bat', 0, 16, { a: 1, b: 2, c: 3, d: 4 }],
                 [bat.name, bat.type, bat.y, bat.width, bat.properties]
    assert_equal [tile_pixels(3), 4, 4, nil], [pixel_rows(bat.image), bat[:d], bat['d'], bat[:missing]]
    assert_equal [:ellipse, 9, 4], [zone.shape, zone.width, zone.height]
  end

  def test_cells_are_found_under_their_middles_in_every_orientation
    [{ orientation: 'isometric' }, { orientation: 'staggered', staggeraxis: 'y', staggerindex: 'even' },
     { orientation: 'hexagonal', staggeraxis: 'x', staggerindex: 'odd', hexsidelength: 4 }].each do |kind|
      (0..8).each do |index|
        row, column = index.divmod(3)
        cells = Array.new(9) { _1 == index ? 1 : 0 }.each_slice(3).to_a
        map = load_tmx(layer(cells, name: 'Walls'), size: [3, 3], **kind)
        pixels = pixel_rows(drawn(map))
        y = pixels.index { |line| line.any? { _1 != BLACK } }
        x = pixels[y].index { _1 != BLACK }

        assert_equal [[column, row], true, false],
                     [map.cell_at(x + 4, y + 4), map.solid?(x + 4, y + 4), map.solid?(x, y)]
      end
    end
  end
end
