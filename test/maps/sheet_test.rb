# frozen_string_literal: true

require_relative 'helper'

class SheetTest < Minitest::Test
  include MapHelper

  def frame(index, **rest) = { frame: { x: index % 4 * 8, y: index / 4 * 8, w: 8, h: 8 }, **rest }

  def sheet(frames, **meta)
    Kagari::Sheet.load(write('hero.json', { frames:, meta: { image: 'tiles.png', **meta } }))
  end

  def aseprite(**tag)
    frames = [50, 100, 50, 50].each_with_index.to_h { |ms, i| ["hero #{3 - i}.ase", frame(i, duration: ms)] }
    sheet(frames, frameTags: [{ name: 'Run', from: 0, to: 2, **tag }, { name: 'idle', from: 3, to: 3 }])
  end

  # The frame that shows in each of so many updates, when animate is called in all of them.
  def played(sheet, tag, count, **options)
    sprite = empty_scene.add Sprite.new
    Array.new(count) do
      scene.animate(sprite, sheet, tag, **options)
      sheet.images.index(sprite.image).tap { step }
    end
  end

  def test_a_tag_plays_with_its_durations
    assert_equal [0, 0, 0, 1, 1, 1, 1, 1, 1, 2, 2, 2, 0], played(aseprite, :run, 13)
    assert_equal [%w[Run idle], tile_pixels(2)], [aseprite.tags, pixel_rows(aseprite[1])]
    assert_refused(/unknown tag "runs"; did you mean "Run"/, ArgumentError) { played(aseprite, :runs, 1) }
  end

  def test_directions_and_repeats
    { { direction: 'reverse' } => '21021021', { direction: 'pingpong' } => '01210121',
      { direction: 'pingpong_reverse' } => '21012101',
      { repeat: '1' } => '01222222', { repeat: '2' } => '01201222',
      { direction: 'pingpong', repeat: '2' } => '01210000' }.each do |tag, expected|
      assert_equal expected, played(aseprite(**tag), 'Run', 8, frames: 1).join, tag.inspect
    end
  end

  def test_trimmed_and_turned_frames_are_restored
    trimmed = { spriteSourceSize: { x: 1, y: 2, w: 5, h: 3 }, sourceSize: { w: 9, h: 7 } }
    packed = sheet([{ filename: 'a.png', frame: { x: 8, y: 0, w: 5, h: 3 }, **trimmed },
                    { filename: 'b.png', frame: { x: 8, y: 0, w: 5, h: 3 }, rotated: true, **trimmed }])
    upright = pixel_rows(packed['b'].slice(1, 2, 5, 3))

    assert_equal [9, 7, 0], [packed[:a].width, packed['a.png'].height, packed[0][0, 0][0]]
    assert_equal tile_pixels(2).first(3).map { _1.first(5) }, pixel_rows(packed[0].slice(1, 2, 5, 3))
    assert_equal tile_pixels(2).first(5).map { _1.first(3) }, upright.reverse.transpose
  end

  def test_numbered_names_make_tags
    packed = sheet(%w[walk_10.png walk_9.png jump/01.png].each_with_index.to_h { |name, i| [name, frame(i)] })

    assert_equal [%w[jump walk], [1, 0]], [packed.tags, played(packed, :walk, 2, frames: 1)]
  end

  def test_pivots_become_the_centre_of_the_sprite
    keys = [{ frame: 1, bounds: { x: 2, y: 2, w: 4, h: 4 }, pivot: { x: 1, y: 3 } }]
    sliced = sheet(Array.new(3) { frame(_1) }, slices: [{ keys: }])
    empty_scene.animate(sprite = Sprite.new, sheet([frame(0, pivot: { x: 0.25, y: 1 })]))

    assert_equal([nil, [3, 5], [3, 5]], Array.new(3) { sliced.pivot(_1)&.to_a })
    assert_equal [2, 8], [sprite.center_x, sprite.center_y]
  end

  def test_damage_is_named
    assert_refused(/hero.json: frame "a": it lies outside the image/, DXRubyError) { sheet({ a: frame(8) }) }
    assert_refused(/hero.json: .*gone.png/, DXRubyError) { sheet([frame(0)], image: 'gone.png') }
    assert_refused(/tag "Run": to must be a whole number from 0 to 3/, DXRubyError) { aseprite(to: 4) }
    assert_refused(/the direction "up" is not supported/, DXRubyError) { aseprite(direction: 'up') }
    assert_refused(/it has no frames/, DXRubyError) { sheet([]) }
  end
end
