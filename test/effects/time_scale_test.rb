# frozen_string_literal: true

require_relative 'helper'

class TimeScaleTest < Minitest::Test
  include EffectsHelper

  def lefts(frames) = Array.new(frames) { world.step.then { lit_box(picture).first } }

  def test_the_same_steps_are_taken_at_any_scale
    runs = { 1 => 30, 0.1 => 300, 0.75 => 40, 3 => 10 }.map do |scale, frames|
      slow = Kagari::World.new.tap { _1.time_scale = scale }
      Effect.preset(:fire).emit(at: [0, 0], seed: 1, world: slow).tap { slow.step(frames) }.positions
    end

    assert_equal 1, runs.uniq.size
  end

  def test_slow_particles_are_drawn_between_their_steps
    burst(1, { at: [4, 20] }, image: :square, size: 4, angle: 0, speed: 8)
    world.time_scale = 0.25

    assert_equal [4, 6, 8, 10, 12, 14], lefts(6)
  end

  def test_their_looks_change_between_steps_too
    burst(1, { at: [20, 20] }, image: :square, life: 2, alpha: { 0 => 240, 1 => 0 })
    world.time_scale = 0.25

    assert_near [210, 180, 150, 120], Array.new(4) { world.step.then { picture[20, 20][1] } }, 1
  end

  def test_the_head_of_a_ribbon_grows_between_steps
    emit({ at: [0, 20] }, ribbon: true, count: 1, rate: 1, image: :square).move_to(32, 20)
    world.time_scale = 0.25

    assert_equal [7, 15, 23, 31], Array.new(4) { world.step.then { lit_box(picture)[2] } }
  end

  def test_a_stream_shows_no_particle_before_its_time
    emit({ at: [0, 20] }, spacing: 8, image: :square, size: 4).move_to(32, 20)
    world.time_scale = 0.25

    assert_equal [9, 17, 25, 33], Array.new(4) { world.step.then { lit_box(picture)[2] } }
  end

  def test_a_hit_stop_holds_it_and_a_shorter_one_does_not_end_that
    emitter = burst(1, angle: 0, speed: 1)
    world.hit_stop(3).hit_stop(1)

    assert_equal [0, 0, 0, 1], Array.new(4) { world.step.then { xs(emitter).first } }
  end

  def test_impossible_values_are_refused
    [-1, 17, Float::NAN].each { |scale| assert_match(/time_scale must be from 0 to 16/, refusal { world.time_scale = scale }) }
    assert_match(/frames must be/, refusal { world.hit_stop(-1) })
  end
end
