# frozen_string_literal: true

require_relative 'helper'

class SolidTest < Minitest::Test
  include MapHelper

  FULL = [[1, 1], [1, 1]].freeze

  def one(index, number = 1) = Array.new(4) { _1 == index ? number : 0 }.each_slice(2).to_a
  def named(*names) = names.each_with_index.map { |name, index| layer(one(index), name:) }
  def solid_in(...) = solids(load_tmx(...)).join
  def shaped(id, *shapes) = tag('tile', objects(*shapes), id:)

  def test_names_choose_the_layers_when_nothing_else_does
    { ['Tile Layer 1', 'Tile Layer 2'] => '##..', %w[Background Level Decorations Foreground] => '.#..',
      %w[FarBG Foreground] => '.#..', %w[Trees Ground Platforms Coins] => '.##.',
      %w[Ground Collisions] => '.#..',
      %w[背景 壁] => '.#..', %w[Level OneWay] => '##..' }.each do |names, expected|
      assert_equal expected, solid_in(*named(*names)), names.inspect
    end
  end

  def test_full_hidden_and_distant_layers_and_floors_under_walls_are_open
    assert_equal '...#',
                 solid_in(layer(FULL, name: 'Ground'), layer(one(0), visible: 0),
                          layer(one(1), parallaxx: 0.5), layer(one(3)))
    assert_equal '...#', solid_in(layer([[1, 1], [1, 0]], name: 'Floor'), layer(one(3), name: 'Walls'))
    assert_equal '#.##', solid_in(layer([[0, 0], [1, 1]]), layer(one(0), name: 'Platforms'))
  end

  def test_a_property_or_the_option_outranks_names
    layers = [*named('Ground', 'Sky'),
              tag('group', layer(one(2), visible: 0) + notes(solid: true), name: 'Group')]

    assert_equal '..#.', solid_in(*layers)
    chosen = ['Sky', %i[Ground Group], false].map { TileMap.load(tmx(*layers), solid: _1) }

    assert_equal(%w[.#.. #.#. ....], chosen.map { solids(_1).join })
    assert_refused(/"Grund", which is no layer.*"Ground", "Sky"/, DXRubyError) do
      TileMap.load(tmx(*layers), solid: 'Grund')
    end
  end

  def test_a_tileset_that_marks_its_blocks_leaves_the_rest_open
    cells = layer([[1, 2], [0, 2]])
    half = object(x: 0, y: 2, width: 8, height: 6)

    assert_equal '#...', solid_in(cells, sets: tileset(tag('tile', notes(collides: true), id: 0)))
    assert_equal '#...', solid_in(cells, sets: tileset(shaped(0, object(x: 0, y: 0, width: 8, height: 8))))
    assert_equal '##.#', solid_in(cells, sets: tileset(shaped(0, half)))
    assert_equal '#...', solid_in(cells, sets: tileset(tag('tile', notes(solid: false), id: 1)))
    assert_equal '.#.#',
                 solid_in(layer([[1, 2], [1, 2]]), sets: tileset(tag('tile', notes(solid: true), id: 1)))
  end

  def test_shapes_flip_with_their_pictures
    image = Image.new(8, 8, BLACK).box_fill(0, 0, 1, 7, C_WHITE).box_fill(0, 5, 5, 7, C_WHITE)
    image.save(path('tiles.png'))
    set = tileset(shaped(0, object(tag('polygon', points: '0,0 2,0 2,5 6,5 6,8 0,8'), x: 0, y: 0)))
    map = load_tmx(layer([Array.new(8) { 1 | (_1 << 29) }], offsetx: 3), size: [8, 1], sets: set)

    assert_equal(pixel_rows(drawn(map, [0, 0, 72, 8])).map { |row| row.map { _1 == C_WHITE } },
                 Array.new(8) { |y| Array.new(72) { |x| map.solid?(x, y) } })
  end

  def test_shapes_of_an_object_layer_are_ground_until_they_are_spawned
    shapes = [object(x: -20, y: 0, width: 10, height: 10),
              object('<ellipse/>', type: 'Rock', x: 0, y: 0, width: 16, height: 16)]
    map = load_tmx(objects(*shapes, name: 'Collision'))

    assert_equal([true, true, false], [[-15, 5], [8, 8], [1, 1]].map { map.solid?(_1) })
    map.spawn('Rock')

    refute map.solid?(8, 8)
    walls = load_tmx(objects(*shapes, name: 'Walls'))

    assert_equal [true, false], [walls.solid?(-15, 5), walls.solid?(8, 8)]
    refute load_tmx(objects(*shapes)).solid?(-15, 5)
  end

  def test_cells_are_those_of_the_solid_layers_and_layers_can_be_switched_and_moved
    map = load_tmx(layer(FULL, name: 'Background'), layer(one(0, 2), name: 'Ground'),
                   layer(one(1, 3), name: 'Platforms'))

    assert_equal [[2, 3], [nil, nil]], cells(map)
    map[1, 0] = nil
    map[1, 1] = 4

    assert_equal [%w[#. .#], 4, 1], [solids(map), map.layer('Ground')[1, 1], map.layer(:Background)[1, 1]]
    map.layer('Ground').offset = [0, -8]

    assert_equal [%w[.# ..], true], [solids(map), map.solid?(1, -1)]
    map.layer('Ground').solid = false

    assert_equal %w[.. ..], solids(map)
    assert_refused(/no tileset has tile 9/, ArgumentError) { map[0, 0] = 9 }
  end

  def test_many_kinds_of_tile_and_random_changes_keep_cells_and_ground_in_step
    picture(160, 160).save(path('tiles.png'))
    random = Random.new(1)
    expected = Array.new(20) { [nil] * 20 }
    map = load_tmx(layer(Array.new(20) { [0] * 20 }), size: [20, 20])
    1500.times do
      column, row = Array.new(2) { random.rand(20) }
      map[column, row] = expected[row][column] = (random.rand(1..400) if random.rand < 0.7)
    end

    assert_equal [expected, expected.map { |row| row.map { _1 ? '#' : '.' }.join }], [cells(map), solids(map)]
  end
end
