# frozen_string_literal: true

require_relative 'helper'
require 'kagari/testing'

# Where and when particles reach the screen.
class ScreenTest < Minitest::Test
  include EffectsHelper
  include Kagari::Testing

  DOT = Effect.new(life: 6, count: 1, speed: 3, angle: 0, blend: :add,
                   image: Image.new(2, 2, [100, 100, 100]))

  class Insets < Kagari::Scene
    def setup(hook)
      @hook = hook
      @inset = RenderTarget.new(40, 10)
    end

    def update
      [[nil, 5], [@inset, 5]].each { |target, y| DOT.emit(at: [5, y], target:) } if frame == 2
      show(:update)
    end

    def draw = show(:draw)
    def draw_hud = show(:draw_hud)
    def show(hook) = hook == @hook && Window.draw(0, 10, @inset)
  end

  def row(y, width = 40) = screenshot.then { |image| Array.new(width) { image[_1, y][1] } }

  def frames(count)
    Array.new(count) do |frame|
      Internal::Frame.step { yield frame }
      [row(5), row(15)]
    end
  end

  def assert_in_step(rows)
    assert_equal rows.map(&:first), rows.map(&:last)
    assert_operator rows.map(&:first).uniq.size, :>, 4
  end

  def test_a_render_target_shows_what_the_window_does_in_every_frame
    [DOT, DOT.with(count: 0, rate: 1, duration: 2)].each do |effect|
      inset, outer = Array.new(2) { RenderTarget.new(40, 10) }
      assert_in_step(frames(12) do |frame|
        [nil, inset].each { |target| effect.emit(at: [5, 5], target:) } if frame == 1
        outer.draw(0, 0, inset)
        Window.draw(0, 10, outer)
      end)
    end
  end

  def test_drawing_the_default_world_by_hand_draws_a_target_once
    [true, false].each do |before|
      inset = RenderTarget.new(40, 10)
      DOT.burst(at: [5, 5], target: inset)
      rows = frames(8) do
        Kagari::World.default.draw if before
        Window.draw(0, 10, inset)
        Kagari::World.default.draw unless before
      end

      assert_equal([200] * 5, rows.first(5).map { _1.last.sum })
    end
  end

  def test_a_scenes_target_is_in_step_wherever_it_is_drawn
    %i[update draw draw_hud].each do |hook|
      start Insets, hook

      assert_in_step(Array.new(10) { step.then { [row(5), row(15)] } })
    end
  end

  def test_an_emitter_that_is_stepped_early_still_tells_what_it_hit
    inset, wall = RenderTarget.new(40, 10), Obstacle.line(12, 0, 12, 9)
    heard = []
    DOT.burst(at: [5, 5], target: inset, obstacles: [wall]).on_hit { |_, things| heard << things }
    frames(4) { Window.draw(0, 10, inset) }

    assert_equal [[wall]], heard
  end

  def test_a_target_that_is_never_shown_collects_nothing
    hidden = RenderTarget.new(40, 10)
    DOT.with(rate: 1).emit(at: [5, 5], target: hidden)
    frames(5) { nil }

    assert_equal 0, Internal::Screen.queue_size(hidden)
  end

  def test_local_particles_stay_with_a_sprite_that_moves_by_fractions_or_after_the_step
    [false, true].each do |snap|
      hero = Sprite.new(-3, 0, Image.new(5, 4, C_WHITE))
      emit({ at: hero, offset: [10, 4] }, count: 1, local: true, snap:, image: Image.new(3, 3, C_WHITE))
      pictures = Array.new(20) do
        world.step
        hero.x += 0.75
        pixel_rows(picture(24) { |target| target.ox = hero.x.to_i })
      end
      world.clear

      assert_equal 1, pictures.uniq.size
      assert_includes pictures.first.flatten(1), C_WHITE
    end
  end

  def test_particles_inherit_the_true_speed_of_a_slow_sprite
    hero = Sprite.new(0, 0)
    emitter = emit({ at: hero }, inherit: 1)
    5.times { (hero.x += 0.25) && world.step }
    before = xs(emitter)

    assert_near([0.25] * 5, xs(emitter.stop.step).zip(before).map { |now, was| now - was })
  end

  def test_trails_off_screen_leave_their_turn_to_those_on_it
    trail = { speed: 1, angle: 0, trail: 60, image: :square, size: 4, trail_alpha: 255, trail_width: 1 }
    burst(3500, { at: [0, -500] }, **trail)
    burst(1, { at: [0, 20] }, **trail)
    world.step(60)

    assert_equal C_WHITE, picture[20, 20]
  end

  def test_a_ribbon_shows_on_screen_after_any_length_off_it
    line = [-209_960, 0, 40, 0]
    burst(210_001, { at: [0, 20] }, shape: { line: }, even: true, ribbon: true, image: :square)

    assert_equal C_WHITE, picture[20, 20]
  end

  def test_clear_black_pixels_leave_no_dark_fringe
    image = Image.new(8, 8, [0, 0, 0, 0]).box_fill(2, 2, 5, 5, C_WHITE)
    [{ scale: 3.3 }, { scale: 0.7 }, { rotation: 30 }, {}, { scale: 3, trail: 5 }].each do |look|
      world.clear
      burst(1, { at: [10.5, 20.25] }, image:, speed: 2, angle: 0, **look).step(5)

      assert_includes pixel_rows(picture).flatten(1).map { _1[1] > 200 }, true
      assert_operator pixel_rows(picture(40, C_WHITE)).flatten.min, :>=, 253, look.inspect
    end
  end
end
