# frozen_string_literal: true

require 'test_helper'
require 'kagari/particle_factory'

class ParticleFactoryTest < Minitest::Test
  def setup
    ParticleFactory.clear
    @target = RenderTarget.new(64, 64, C_BLACK)
  end

  def factory(**attributes)
    ParticleFactory.new.tap do |made|
      { image: Image.new(1, 1, C_WHITE), target: @target, x: 10, y: 10, **attributes }
        .each { |name, value| made.public_send(:"#{name}=", value) }
    end
  end

  # The brightness of each pixel that is not black, by its [x, y].
  def lit(after: 0, draw: true)
    after.times { ParticleFactory.update }
    ParticleFactory.draw if draw
    image = @target.update.to_image
    reds = (0...64).to_a.repeated_permutation(2).to_h { |x, y| [[x, y], image[x, y][1]] }
    reds.reject { |_, red| red.zero? }
  end

  def test_particles_fly_clockwise_from_the_right_and_fade
    factory(angle_intercept: 90, speed_intercept: 2.5, d_alpha: -5).generate(1)

    assert_equal({ [10, 17] => 240 }, lit(after: 3))
  end

  def test_particles_vanish_when_their_lifespan_reaches_zero_and_never_without_one
    factory(lifespan: 3).generate(5000)
    factory(x: 20).generate(1)

    assert_equal [[10, 10], [20, 10]], lit(after: 2).keys
    assert_equal [[20, 10]], lit(after: 1).keys
    ParticleFactory.clean

    assert_equal 1, ParticleFactory.count
  end

  def test_rates_are_read_live_and_the_rest_is_kept_from_birth
    source = factory(alpha: 100).generate(1)
    source.x = source.alpha = source.speed_intercept = source.lifespan = 1
    source.d_alpha = 10
    source.gravity = 1

    assert_equal({ [10, 16] => 130 }, lit(after: 3))
  end

  def test_a_particle_that_has_faded_out_stays_out
    source = factory(alpha: 10, d_alpha: -20).generate(1)
    ParticleFactory.update
    source.d_alpha = 50

    assert_empty lit(after: 1)
  end

  def test_friction_takes_its_share_of_the_speed_on_each_frame
    factory(speed_intercept: 32, friction: 0.5).generate(1)

    assert_equal [[10 + 16 + 8 + 4, 10]], lit(after: 3).keys
  end

  def test_x_rand_and_y_rand_spread_births_over_a_box
    srand(1)
    factory(x_rand: 4, y_rand: 3).generate(500)

    assert_equal (10...14).to_a.product((10...13).to_a), lit.keys
  end

  def test_rotation_and_spin_turn_the_image_about_its_middle
    factory(image: Image.new(3, 1, C_WHITE), rotation_intercept: 30, spin_intercept: 20).generate(1)

    assert_equal [[11, 9], [11, 10], [11, 11]], lit(after: 3).keys
  end

  def test_a_random_rotation_and_spin_are_drawn_after_the_angle_and_speed
    bar = Image.new(21, 3, C_WHITE)
    srand(2)
    factory(image: bar, rotation_rand: 360, spin_rand: 10).generate(1)
    particle = lit(after: 4)
    rotation, spin = Random.new(2).then { |random| Array.new(4) { random.rand }.last(2) }
    @target.draw_ex(10, 10, bar, angle: (rotation * 360) + (spin * 10 * 4))

    assert_equal lit(draw: false), particle
  end

  def test_a_simple_particle_takes_two_of_rubys_random_numbers
    srand(3)
    factory.generate(10)

    assert_equal Random.new(3).then { |random| Array.new(21) { random.rand }.last }, rand
  end

  def test_what_was_drawn_stays_where_it_was_drawn
    factory(speed_intercept: 5, lifespan: 3).generate(1)
    3.times do
      ParticleFactory.draw
      ParticleFactory.update
    end
    ParticleFactory.clean
    factory(x: 40).generate(1)

    assert_equal [[10, 10], [15, 10], [20, 10]], lit(draw: false).keys
  end

  def test_particles_keep_their_factory_and_image_alive
    GC.stress = true
    factory(d_alpha: -5).generate(1)
    ParticleFactory.update
    GC.stress = false
    GC.compact

    assert_equal({ [10, 10] => 245 }, lit(after: 1))
  ensure
    GC.stress = false
  end

  def test_no_ruby_object_is_made_for_a_particle
    source = factory
    before = GC.stat(:total_allocated_objects)
    source.generate(50_000)
    %i[update draw clean].each { |step| ParticleFactory.public_send(step) }

    assert_operator GC.stat(:total_allocated_objects) - before, :<, 100
  end

  def test_generating_for_the_window_leaves_nothing_behind
    source = factory(target: Window, lifespan: 1)
    held = Array.new(3) do
      60_000.times { source.generate(1) }
      %i[update clean].each { |step| ParticleFactory.public_send(step) }
      GC.start
      GC.stat(:heap_live_slots)
    end

    assert_operator held[2] - held[1], :<, 30
  end

  def test_particles_keep_the_image_and_target_of_their_birth
    source = factory.generate(1)
    source.image, source.x = Image.new(1, 1, [9, 9, 9]), 20
    source.generate(1).target = RenderTarget.new(64, 64)
    source.generate(1)

    assert_equal({ [10, 10] => 255, [20, 10] => 9 }, lit)
  end

  def test_a_position_that_is_not_finite_draws_nothing
    [Float::NAN, Float::INFINITY, -1e300].each { |x| factory(x:).generate(20) }

    assert_empty lit(after: 1)
  end

  def test_bad_input_names_its_cause
    assert_match(/-1 particles/, assert_raises(ArgumentError) { factory.generate(-1) }.message)
    assert_match(/at most 16777216/, assert_raises(ArgumentError) { factory.generate(10**30) }.message)
    assert_match(/speed_rand .* "3"/, assert_raises(TypeError) do
      factory(speed_rand: '3').generate(1)
    end.message)
    assert_match(/image .* "a.png"/, assert_raises(TypeError) { factory(image: 'a.png').generate(1) }.message)
    factory(friction: 2).generate(1)

    assert_match(/friction .* 2/, assert_raises(ArgumentError) { ParticleFactory.update }.message)
  end

  def test_a_factory_may_clear_the_particles_while_they_read_it
    source = factory.generate(10_000)
    source.define_singleton_method(:d_alpha) { ParticleFactory.clear || 0 }

    assert_empty lit(after: 1)
  end
end
