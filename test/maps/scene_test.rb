# frozen_string_literal: true

require_relative 'helper'

class MapSceneTest < Minitest::Test
  include MapHelper

  Coin = Struct.new(:object)

  def field(size = 60) = TileMap.new(['#' * size] * size, size: 8, tiles: { '#' => C_GREEN })
  def colors = pixel_rows(screenshot).flatten(1).uniq

  def test_a_map_is_behind_sprites_whenever_it_is_added_and_over_what_the_scene_draws
    start(scene_class(draw: -> { Window.draw_box_fill(0, 0, 160, 120, C_BLUE) }))
    scene.add block(0, 0)
    map = scene.add field(4)
    step

    assert_equal [C_WHITE, C_GREEN, C_BLUE], [pixel(5, 5), pixel(20, 20), pixel(40, 40)]
    map.layers.first.z = 1
    step

    assert_equal C_GREEN, pixel(5, 5)
  end

  def test_it_gives_bounds_and_colour_unless_the_game_has
    map = empty_scene.add load_tmx(size: [50, 40], backgroundcolor: '#0000ff')

    assert_equal [[0, 0, 400, 320], C_BLUE], [scene.camera.bounds, scene.bgcolor]
    scene.remove map
    scene.add field

    assert_equal [[0, 0, 480, 480], nil], [scene.camera.bounds, scene.bgcolor]
    scene.camera.bounds = [0, 0, 9, 9]
    scene.bgcolor = C_RED
    scene.add map

    assert_equal [[0, 0, 9, 9], C_RED], [scene.camera.bounds, scene.bgcolor]
  end

  def test_no_camera_shows_seams_or_the_neighbours_on_a_sheet
    Image.new(32, 16, C_RED).box_fill(8, 0, 15, 7, C_GREEN).save(path('tiles.png'))
    random = Random.new(1)
    rows = Array.new(300) { Array.new(300) { 2 | (random.rand(8) << 29) } }
    empty_scene.add load_tmx(layer(rows, offsetx: 0.3), size: [300, 300], tilewidth: 8)
    [0.13, 0.4, 0.77, 1, 1.05, 1.5, 2.37, 9].product([0, 17]) do |zoom, angle|
      camera = scene.camera
      camera.zoom, camera.angle, camera.x, camera.y = zoom, angle, 1200 + random.rand, 1200 + random.rand
      step

      assert_equal 0, differing(Image.new(160, 120, C_GREEN), screenshot),
                   "at a zoom of #{zoom}, turned #{angle}"
    end
  end

  def test_a_change_shows_from_afar
    map = empty_scene.add field(400)
    scene.camera.zoom = 0.25
    step
    map[*map.cell_at(scene.camera.to_world(40, 40))] = nil
    step

    assert_equal 4, differing(Image.new(160, 120, C_GREEN), screenshot)
  end

  def test_parallax_and_repeated_images
    Image.new(20, 4).box_fill(0, 0, 0, 3, C_WHITE).save(path('hills.png'))
    empty_scene.add load_tmx(
      tag('imagelayer', tag('image', source: 'hills.png'), parallaxx: 0.5, repeatx: 1), size: [900, 15]
    )
    [[0, 0], [10, 15], [5002, 19]].each do |scrolled, first|
      scene.camera.x = 80 + scrolled
      step

      assert_equal((first...160).step(20).to_a, (0...160).select { pixel(_1, 1) == C_WHITE })
    end
  end

  def test_spawned_objects_look_as_they_did_and_the_map_stops_drawing_them
    frames = tag('animation', [1, 2].map { tag('frame', tileid: _1, duration: 100) })
    map = empty_scene.add load_tmx(objects(object(type: 'Coin', gid: 2, x: 8, y: 8)),
                                   sets: tileset(tag('tile', frames, id: 1)))
    coin, = scene.add(map.spawn('Coin'))
    step

    assert_equal tile_pixels(2), cell_pixels(screenshot, 1, 0)
    step 6

    assert_equal tile_pixels(3), cell_pixels(screenshot, 1, 0)
    coin.vanish
    step

    assert_equal [[BLACK], [Coin.new(map.object(:Coin))], [8]],
                 [colors, map.spawn(Coin), map.spawn(:Coin, &:x)]
  end

  def test_tiles_animate_in_a_plain_loop
    map = TileMap.new(['a'], tiles: { 'a' => [C_BLUE, C_GREEN].map { Image.new(32, 32, _1) } })
    seen = Array.new(12) do
      Window.tick { map.draw }
      TestHelper::Internal::Platform.screenshot[0, 0]
    end

    assert_equal({ C_BLUE => 6, C_GREEN => 6 }, seen.tally)
  end
end
