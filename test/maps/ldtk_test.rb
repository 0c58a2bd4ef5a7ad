# frozen_string_literal: true

require_relative 'helper'

class LdtkTest < Minitest::Test
  include MapHelper

  VALUES = %w[wall water one_way slope_up].map.with_index(1) do |identifier, value|
    { value:, identifier:, color: '#0000FF' }
  end

  def instance(type, **rest)
    { __identifier: type, __type: type, __cWid: 3, __cHei: 2, __gridSize: 8, layerDefUid: 1,
      __tilesetDefUid: 2, **rest }
  end

  def level(*layers, **rest)
    { identifier: 'One', pxWid: 24, pxHei: 16, __bgColor: '#102030', layerInstances: layers, **rest }
  end

  def tile(x, y, number, **rest) = { px: [x, y], src: (number - 1).divmod(4).reverse.map { _1 * 8 }, **rest }

  def project(*levels, image: 'tiles.png', **rest)
    set = { uid: 2, identifier: 'Set', relPath: image, tileGridSize: 8,
            enumTags: [{ enumValueId: 'Ice', tileIds: [0] }],
            customData: [{ tileId: 0, data: '{"grip": 0.5}' }] }
    write('world.ldtk',
          { defs: { layers: [{ uid: 1, intGridValues: VALUES }], tilesets: [set] }, levels:, **rest })
  end

  def test_an_int_grid_is_the_ground_and_shows_its_colours_without_tiles
    map = TileMap.load(project(level(instance('IntGrid', intGridCsv: [1, 2, 0, 3, 4, 1]))))

    assert_equal [[[1, 2, nil], [3, 4, 1]], %w[#.. ###], [255, 16, 32, 48]],
                 [cells(map), solids(map), map.bgcolor]
    assert_equal [false, true, 'water'],
                 [map.solid?(9, 9), map.solid?(15, 15), map.properties_at(9, 1)[:type]]
    assert_equal([C_BLUE, BLACK], [[1, 1], [9, 9]].map { drawn(map)[*_1] })
    assert_equal %w[.#. ##.], solids(TileMap.load(path('world.ldtk'), solid: 'water'))
  end

  def test_auto_tiles_stack_in_order_with_flips_offsets_and_alpha
    tiles = [tile(0, 0, 1), tile(8, 0, 2, f: 3), tile(4, 4, 3, f: 1), tile(0, 0, 4, a: 0.5), tile(16, 8, 5)]
    map = TileMap.load(project(level(instance('IntGrid', intGridCsv: [1, 1, 0, 0, 0, 1],
                                                         autoLayerTiles: tiles))))
    expected = RenderTarget.new(24, 16, BLACK)
    images = Image.load_tiles(path('tiles.png'), 4, 2, false)
    tiles.zip(images) do |each, image|
      flips = each.fetch(:f, 0)
      expected.draw_ex(*each[:px], image, scale_x: flips.odd? ? -1 : 1, scale_y: flips > 1 ? -1 : 1,
                                          alpha: each[:a] ? 128 : 255)
    end

    assert_equal [0, %w[##. ..#]], [differing(expected.update.to_image, drawn(map), 2), solids(map)]
    map[2, 1] = nil

    assert_equal [BLACK, %w[##. ...]], [drawn(map)[20, 12], solids(map)]
  end

  def test_the_first_layer_is_in_front_and_tiles_have_tags_and_data
    map = TileMap.load(project(level(instance('Tiles', gridTiles: [tile(0, 0, 1)]),
                                     instance('AutoLayer', autoLayerTiles: [tile(0, 0, 2), tile(8, 0, 2)]))))

    assert_equal([tile_pixels(1), tile_pixels(2)], [0, 1].map { cell_pixels(drawn(map), _1, 0) })
    assert_equal({ type: 'Ice', Ice: true, grip: 0.5 }, map.properties_at(1, 1))
  end

  def test_entities_have_their_fields
    fields = { hp: ['Int', 3], path: ['Array<Point>', [{ cx: 1, cy: 0 }]], tint: ['Color', '#FF0000'],
               door: ['EntityRef', { entityIid: 'abc' }], item: ['LocalEnum.Item', nil] }
             .map { |name, (type, value)| { __identifier: name, __type: type, __value: value } }
    entity = { __identifier: 'Bat', iid: 'abc', px: [12, 16], __pivot: [0.5, 1], width: 8, height: 6,
               fieldInstances: fields, __tile: { tilesetUid: 2, x: 8, y: 0, w: 8, h: 8 } }
    map = TileMap.load(project(level(instance('Entities', entityInstances: [entity], __pxTotalOffsetX: 2))))
    bat = map.object(:Bat)

    assert_equal [10, 10, 8, 6, tile_pixels(2)], [bat.x, bat.y, bat.width, bat.height, pixel_rows(bat.image)]
    assert_equal({ hp: 3, path: [{ x: 14.0, y: 4.0 }], tint: C_RED, door: 'abc', item: nil }, bat.properties)
    assert_same bat, map.object(bat[:door])
  end

  def test_levels_are_chosen_by_name_or_place_from_any_world_or_file
    write('world/Two.ldtkl',
          level(instance('IntGrid', intGridCsv: [0, 0, 1, 0, 0, 0]), identifier: 'Two', worldX: 24))
    file = project(level,
                   worlds: [{ levels: [{ identifier: 'Two', externalRelPath: 'world/Two.ldtkl',
                                         layerInstances: nil }] }])

    assert_equal([%w[..# ...]] * 3, ['Two', :Two, 1].map { solids(TileMap.load(file, level: _1)) })
    assert_equal [%w[One Two], 24],
                 [TileMap.load(file).levels, TileMap.load(file, level: 1).properties[:world_x]]
    assert_refused(/world.ldtk: there is no level "Three" among its 2: "One", "Two"/, DXRubyError) do
      TileMap.load(file, level: 'Three')
    end
  end

  def test_a_tileset_may_be_one_of_aseprites_own_files
    sized = ->(body) { [body.bytesize + 4].pack('V') + body }
    pixels = tile_pixels(1).flatten(1).flat_map(&:rotate).pack('C*')
    chunks = [1, 0].map { |visible| [0x2004, visible, 255].pack('vvx10Cx5') } +
             [pixels, "\xFF".b * 256].each_with_index.map do |bytes, index|
               [0x2005, index, 255, 2, 8, 8].pack('vvx4Cvx7vv') + Zlib.deflate(bytes)
             end
    write('tiles.aseprite',
          [0xA5E0, 1, 8, 8, 32, 1].pack('x4v5V@128') + sized.call(("\0" * 12).b + chunks.map(&sized).join))
    map = TileMap.load(project(level(instance('Tiles', gridTiles: [tile(0, 0, 1)])), image: 'tiles.aseprite'))

    assert_equal tile_pixels(1), cell_pixels(drawn(map), 0, 0)
  end

  def test_damage_is_named
    { instance('IntGrid', intGridCsv: [1]) => /level "One": layer "IntGrid": intGridCsv has 1 values/,
      instance('IntGrid', intGridCsv: [9] * 6) => /no tileset has tile 9/,
      instance('Tiles', gridTiles: [tile(0, 0, 9)]) => /the tile at 0, 16 lies outside "Set"/,
      instance('Voxels') => /"Voxels" is not supported/ }.each do |layer, message|
      assert_refused(message, DXRubyError) { TileMap.load(project(level(layer))) }
    end
  end
end
