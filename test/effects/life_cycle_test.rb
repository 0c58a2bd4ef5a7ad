# frozen_string_literal: true

require_relative 'helper'

class LifeCycleTest < Minitest::Test
  include EffectsHelper

  SPRAY = Effect.new(rate: 1.5, life: 10..30, speed: 1..3, gravity: 0..0.2, turbulence: 1,
                     on_death: { count: 2 })

  def spray(**options) = SPRAY.emit(at: [0, 0], world:, **options)

  def test_a_seed_repeats_exactly_whatever_else_is_playing
    alone = spray(seed: 7).step(50).positions
    crowd = [spray, spray(seed: 7), spray(seed: 8), spray]
    world.step(50)

    assert_equal alone, crowd[1].positions
    assert_equal 4, crowd.map(&:positions).uniq.size
  end

  def test_rubys_own_random_numbers_are_left_alone
    srand(5)
    spray.step(5)

    assert_equal Random.new(5).rand, rand
  end

  def test_a_snapshot_can_be_restored_again_and_again
    emitter = spray.step(20)
    saved = emitter.snapshot
    future = emitter.step(30).positions
    emitter.move_to(50, 50).vanish
    world.step

    2.times do
      emitter.restore(saved)
      world.step(30)

      assert_equal future, emitter.positions
    end
  end

  def test_a_copy_goes_on_alike_but_apart
    emitter = spray.step(20)
    twin = emitter.dup
    world.step(10)

    assert_equal emitter.positions, twin.positions
    refute_equal emitter.vanish.count, twin.count
  end

  def test_forgotten_bursts_overlap_play_out_and_go
    3.times { burst(10, life: 5) && world.step }
    GC.start

    assert_equal [30, 3], [world.count, world.emitters.size]
    assert_equal [0, []], [world.step(4).count, world.emitters]
  end

  def test_burst_reads_its_place_once_and_emit_follows
    sprite = Sprite.new(10, 10, Image.new(20, 10))
    once, following = burst(1, { at: sprite }), emit({ at: sprite })
    sprite.x = 50
    world.step

    assert_equal [[20.0, 15.0], [60.0, 15.0]], once.positions + following.positions
  end

  def test_the_offset_turns_with_a_sprite_and_the_heading_only_when_asked
    ship = Sprite.new(0, 0).tap { _1.angle = 90 }
    shots = [false, true].map { |turn| burst(1, { at: ship, offset: [10, 0], turn: }, speed: 1, angle: 0) }

    assert_near([[1, 10], [0, 11]], shots.flat_map { _1.step.positions })
  end

  def test_particles_outlive_what_they_follow
    sprite = Sprite.new(0, 0)
    emitter = emit({ at: sprite }, life: 10).step(5)
    sprite.vanish

    assert_equal [5, false], [emitter.step(3).count, emitter.emitting?]
    assert_predicate emitter.step(10), :vanished?
    assert_predicate emit({ at: sprite }), :vanished?
  end

  def test_a_finished_emitter_starts_again_where_its_leader_now_is
    sprite = Sprite.new(0, 0)
    emitter = emit({ at: sprite }, rate: 2, life: 2).stop
    world.step(5)
    sprite.x = 300
    emitter.start
    world.step

    assert_equal [300.0] * 2, xs(emitter)
  end

  def test_teleport_with_no_place_jumps_with_the_leader
    sprite = Sprite.new(0, 0)
    emitter = emit({ at: sprite }, rate: 2)
    sprite.x = 300

    assert_equal [300.0] * 2, xs(emitter.teleport.step)
  end

  def test_a_paused_world_stands_still_but_an_emitter_can_be_stepped
    emitter = emit
    world.paused = true
    world.step(5)

    assert_equal [0, 2], [emitter.count, emitter.step(2).count]
  end

  def test_an_emitter_can_change_worlds
    sprite = Sprite.new(0, 0)
    emitter = emit({ at: sprite })
    other = emitter.world = Kagari::World.new
    sprite.x = 9
    [world, other].each(&:step)

    assert_equal [[], [emitter], [9.0]], [world.emitters, other.emitters, xs(emitter)]
  end

  def test_the_default_world_steps_once_a_frame_and_is_drawn_once
    effect = still(image: :square, color: [100, 100, 100], blend: :add, speed: 1, angle: 0)
    emitter = effect.burst(1, at: [50, 50])
    shades = [false, true, false].map do |by_hand|
      Internal::Frame.step { Kagari::World.default.draw if by_hand }
      Internal::Platform.screenshot[51, 50][1]
    end

    assert_equal [[100] * 3, [53.0]], [shades, xs(emitter)]
  ensure
    Kagari::World.default.clear
  end

  def test_replacing_an_effect_restarts_its_streams
    effect = still(rate: 1)
    emitter = effect.emit(at: [0, 0], world:).step(5)
    Internal::Effects.replace(effect, still(rate: 10))

    assert_equal [10, 20], [effect[:rate], emitter.step(2).count]
  end

  def test_a_leader_that_goes_wrong_raises_once
    leader = Struct.new(:x, :y).new(0, 0)
    emit({ at: leader })
    leader.x = Float::NAN

    assert_match(/at must be finite/, refusal { world.step })
    assert_equal 0, world.step.count
  end

  def test_everything_that_an_emitter_uses_survives_the_collector
    hits = 0
    GC.stress = true
    emit({ at: Sprite.new(0, 0), target: RenderTarget.new(8, 8), obstacles: [Obstacle.line(1, -9, 1, 9)] },
         speed: 2, angle: 0, image: Image.new(2, 2, C_RED))
      .attract(to: Sprite.new(5, 0)).on_hit { hits += _1.size }
    GC.stress = false
    3.times { GC.compact && world.step.draw(RenderTarget.new(8, 8)) }

    assert_equal 2, hits
  ensure
    GC.stress = false
  end
end
