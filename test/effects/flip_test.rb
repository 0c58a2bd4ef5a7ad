# frozen_string_literal: true

require_relative 'helper'

# An emitter on a flipped Sprite plays the mirror image of its effect.
class FlipTest < Minitest::Test
  include EffectsHelper

  SIDE = 80
  SHOT = { count: 5, life: 30, angle: -40..-10, speed: 1..2, shape: { line: [2, -3, 9, 4] } }.freeze
  PATHS = [{ tangential: 0.2 }, { orbit: 4 }, { turbulence: 2, turbulence_size: 9 }, { rate: 1.5, orbit: 9 },
           { attractors: { at: [9, 3], swirl: 0.3 } },
           { life: 4, on_death: { count: 2, angle: 10..30, tangential: 0.2, shape: { line: [0, 0, 5, 5] } } },
           { on_birth: { rate: 0.5, angle: 70, orbit: -5 } }].freeze
  LOOKS = [{}, { rotation: 25 }, { spin: 2..9 }, { face: true, rotation: 20 }, { stretch: 3, tumble: 9 },
           { trail: 6 }, { count: 0, rate: 1, angle: -20, speed: 2, shape: :point, ribbon: true },
           { image: :square, aspect: 0.3, spin: 5 }, { image: :shard, size: 14 }].freeze

  def flag = Image.new(8, 8, C_BLUE).box_fill(0, 0, 7, 2, C_GREEN).box_fill(0, 0, 2, 7, C_RED)

  # Its pivot is at +at+.
  def hero(scale, at: 0, angle: 0)
    Sprite.new(at - 2, at - 2, Image.new(4, 4)).tap do |sprite|
      sprite.scale_x, sprite.scale_y = scale
      sprite.angle = angle
    end
  end

  def play(parameters, leader, **options)
    Effect.new(**SHOT, **parameters).emit(at: leader, turn: true, seed: 3, world:, **options)
  end

  def rows_for(parameters, leader, **options)
    world.clear
    play(parameters, leader, **options).step(10)
    pixel_rows(picture(SIDE))
  end

  def assert_alike(expected, actual, message)
    wrong = expected.flatten.zip(actual.flatten).count { |want, got| (want - got).abs > 60 }

    assert_operator expected.flatten(1).count { _1 != C_BLACK }, :>, 40
    assert_operator wrong, :<, 12, message
  end

  def test_paths_are_mirrored_about_either_axis
    PATHS.product([false, true], [[-1, 1], [1, -1]]).each do |path, local, scale|
      plain, flipped = [hero([1, 1], at: 7, angle: 20), hero(scale, at: 7, angle: -20)].map do |leader|
        play({ **path, local: }, leader).step(15).positions
      end

      refute_empty plain
      assert_near plain.map { |x, y| [7 + ((x - 7) * scale[0]), 7 + ((y - 7) * scale[1])] }, flipped, 0.05
    end
  end

  def test_pictures_are_mirrored_about_either_axis
    LOOKS.product([false, true]).each do |look, local|
      parameters = { image: flag, local:, **look }
      plain, left, down = [[1, 1], [-1, 1], [1, -1]].map { rows_for(parameters, hero(_1, at: SIDE / 2)) }

      assert_alike plain.map(&:reverse), left, "left for right: #{parameters}"
      assert_alike plain.reverse, down, "upside down: #{parameters}"
    end
  end

  def test_an_emitter_that_points_backward_still_flips_left_for_right
    plain, left = [1, -1].map { rows_for({ image: flag }, hero([_1, 1], at: SIDE / 2), angle: 180) }

    assert_alike plain.map(&:reverse), left, 'a thruster'
  end

  def test_what_is_in_flight_and_what_it_emits_ignore_a_later_flip
    shot = { image: flag, tangential: 0.2, spin: 5, life: 6,
             on_death: { image: flag, count: 1, angle: 20, orbit: 4 } }
    [1, -1].each do |side|
      steady, turning = [side, -side].map do |later|
        world.clear
        leader = hero([side, 1], at: SIDE / 2)
        emitter = play(shot, leader).step(3)
        leader.scale_x = later
        emitter.step(10)
        pixel_rows(picture(SIDE))
      end

      assert_alike steady, turning, "facing #{side}"
    end
  end

  def test_one_emitter_holds_particles_of_both_hands
    leader = hero([1, 1])
    emitter = play({ count: 1, angle: -20, speed: 2, shape: :point, tangential: 0.2 }, leader)
    leader.scale_x = -1
    (right_x, right_y), left = emitter.burst(1).step(20).positions

    assert_near [-right_x, right_y], left
  end

  def test_local_particles_flip_when_their_sprite_does
    parameters = { image: flag, local: true, spin: 4, orbit: 3 }
    expected = rows_for(parameters, hero([-1, 1], at: SIDE / 2))
    world.clear
    leader = hero([1, 1], at: SIDE / 2)
    emitter = play(parameters, leader).step(4)
    leader.scale_x = -1
    emitter.step(6)

    assert_alike expected, pixel_rows(picture(SIDE)), 'after turning round'
  end
end
