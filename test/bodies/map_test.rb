# frozen_string_literal: true

require_relative 'body_helper'

class MapTest < Minitest::Test
  include BodyHelper

  HILLS = ['.' * 40, *['...../#\\..', '..../###\\.', '##########'].map { _1 * 4 }].freeze
  TMX = <<~XML
    <map orientation="orthogonal" width="4" height="2" tilewidth="16" tileheight="16">
      <tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="3" columns="3">
        <image source="t.png" width="48" height="16"/>
        <tile id="0"><properties><property name="icy" type="bool" value="true"/></properties>
          <objectgroup><object x="0" y="10" width="16" height="6"/></objectgroup></tile>
        <tile id="1"><objectgroup><object x="0" y="4" width="16" height="12"><ellipse/></object></objectgroup></tile>
        <tile id="2"><objectgroup>
          <object x="0" y="0"><polygon points="0,0 2,0 2,12 14,12 14,0 16,0 16,16 0,16"/></object>
        </objectgroup></tile>
      </tileset>
      <layer name="Collision" width="4" height="2"><data encoding="csv">0,0,0,0,1,1073741825,2,3</data></layer>
      <objectgroup name="Collision"><object id="7" name="Ramp" x="64" y="32"><polyline points="0,0 40,-20"/></object></objectgroup>
    </map>
  XML

  def tiled_map
    Dir.mktmpdir do |folder|
      Image.new(48, 16, C_RED).save("#{folder}/t.png")
      File.write("#{folder}/level.tmx", TMX)
      Kagari::TileMap.load("#{folder}/level.tmx")
    end
  end

  def dropped(map, x) = Kagari::Body.new(block(x, -20), obstacles: map).tap { play(_1, 30) }

  def test_it_lands_on_each_tiles_own_shape_and_on_objects
    map = tiled_map
    bodies = [3, 19, 35, 51, 74].map { dropped(map, _1) }

    assert_equal([16, 6, 10, 18, 12], bodies.map { _1.y.round(6) })
    assert_equal([[0, 1], [1, 1], [2, 1], [3, 1], nil], bodies.map { _1.floor.cell })
    assert bodies.first.floor.properties[:icy]
    assert_equal 'Ramp', bodies.last.floor.object.name
  end

  def test_in_a_scene_it_meets_the_maps_and_so_does_a_cast
    scene = empty_scene
    body = scene.add Kagari::Body.new(block(20, 0))
    map = scene.add level(['', '', '###'])
    step 30

    assert_equal [22, map], [body.y, body.floor.thing]
    assert_equal [2, 2], Kagari.cast([40, 0], [40, 99]).cell
    assert_includes scene.group, body.sprite
  end

  def test_it_feels_a_change_of_tiles_at_once
    map = level(['', '', '###', '###'])
    body = dropped(map, 19)
    map[*body.floor.cell] = nil

    assert_equal 38, play(body, 20).last
    map[1, 2] = map[1, 3] = '#'

    assert_equal 22, body.update.y
  end

  def test_its_head_hits_the_tile_that_it_is_most_under
    cells = [10, 12].map { |x| dropped(level(['##', '', '', '##'], at: [0, -40]), x).jump(9) }
                    .map { |body| Array.new(9) { body.update.ceiling }.compact.first.cell }

    assert_equal [[0, 0], [1, 0]], cells
  end

  def test_one_that_starts_in_the_bottom_row_comes_up_and_not_out_of_the_map
    assert_equal 6, Kagari::Body.new(block(20, 21), obstacles: level(['', '####'])).update.y
  end

  def runner(scale)
    scene = empty_scene
    scene.add level(HILLS)
    body = scene.add Kagari::Body.new(block(0, 38), vx: 1.3)
    scene.camera.follow(body).bounds = [-999, -999, 999, 999]
    scene.time_scale = scale
    [scene, body]
  end

  def test_it_goes_the_same_way_in_slow_motion_and_through_hit_stops
    places = [1, 0.25, 4].map do |scale|
      scene, body = runner(scale)
      scene.every(25) { body.jump(4) && scene.hit_stop(3) }
      seen = []
      scene.every(1) { seen << place(body) }
      step_until { seen.size >= 120 }
      seen.first(120)
    end

    assert_equal 1, places.uniq.size
  end

  def test_a_camera_keeps_it_on_the_same_pixels_over_hills
    [1, 0.5].each do |scale|
      scene, body = runner(scale)
      scene.group(Kagari::TileMap).first.layers.each { _1.visible = false }
      step 4

      assert_equal 1, Array.new(60) { step(3).then { inked_box } }.uniq.size
      assert_operator body.x, :>, 100
    end
  end
end
