# frozen_string_literal: true

require_relative 'helper'

class DescriptionTest < Minitest::Test
  include EffectsHelper

  def test_an_effect_is_a_frozen_value
    effect = Effect.new(life: 30..60, gravity: 0.1)
    same = Effect.new(gravity: [0, 0.1], life: 30.0...60.0, alpha: 255)

    assert_predicate effect, :frozen?
    assert_equal [effect], [effect, same, effect.dup].uniq
    refute_equal effect, effect.with(gravity: 0.2)
    assert_equal({ life: 30..60, gravity: 0.1 }, effect.to_h)
    assert_equal [Effect.new(life: 30..60), 255], [effect.with(gravity: nil), effect[:alpha]]
    assert_raises(FrozenError) { effect.__send__(:initialize, life: 1) }
  end

  def test_images_are_compared_by_their_pixels
    red, same, blue = [C_RED, C_RED, C_BLUE].map { Effect.new(image: Image.new(2, 2, _1)) }

    assert_equal [red, blue], [red, same, blue].uniq
  end

  def test_with_changes_every_layer
    changed = (still(count: 1) + still(count: 2)).with(blend: :add)

    assert_equal [still(count: 1, blend: :add), still(count: 2, blend: :add)], changed[:layers]
  end

  def test_unknown_names_suggest_the_nearest
    slips = { { lfie: 3 } => 'life', { colour: C_RED } => 'color', { lifespan: 3 } => 'life',
              { image: :glwo } => 'glow', { blend: :additive } => 'add', { shape: { cirlce: 3 } } => 'circle',
              { on_death: :spark } => 'sparks' }

    slips.each { |given, meant| assert_includes refusal { still(**given) }, %(did you mean "#{meant}"?) }
    assert_includes refusal { Effect.preset(:fier) }, '"fire"'
    assert_includes refusal { burst(1, { sede: 1 }) }, ':seed'
  end

  def test_impossible_values_name_the_parameter
    { life: [0, -1, -5..5, 9..3, Float::NAN, Float::INFINITY], rate: [-1, 1e30], count: [1.5, 10**30],
      friction: [1.5], alpha: [300, {}, { 2 => 0 }, { 0 => 1, 0.0 => 2 }, { 0 => 0, 1 => [9, :wobbly] }],
      color: [[1, 2], [0, 0, 999], 'red'], shape: [{ circle: -1 }, { circle: 1, ring: 2 }, :circle],
      size: [-1], trail: [65], spacing: [0], duration: [0],
      image: ['missing.png', []] }.each do |name, values|
      values.each { |value| assert_includes refusal { Effect.new(name => value) }, name.to_s }
    end
  end

  def test_wrong_types_name_the_parameter
    { life: ['long', [1, 2], 1.., { 0 => 1 }], rate: [[1, 2]], loop: [1], speed: [Object.new, :fast],
      offset: [3], blend: [3], color: [5, 1..2], image: [5], layers: [5], on_hit: [5],
      gravity: [[1, 2, 3]] }.each do |name, values|
      values.each { |value| assert_includes refusal(TypeError) { Effect.new(name => value) }, name.to_s }
    end
  end

  def test_bad_options_are_refused_and_leave_nothing_playing
    { at: [Float::NAN, 0], scale: 0, angle: Float::INFINITY, intensity: -1,
      z: Float::NAN }.each do |name, value|
      assert_includes refusal { emit({ name => value }) }, name.to_s
    end
    %i[at seed world target obstacles shader tint].each do |name|
      refusal(TypeError) { emit({ name => 'x' }) }
    end
    [-1, 1.5, 10**12].each { |count| assert_includes refusal { burst(count) }, 'count' }
    assert_includes refusal { still.burst(1) }, ':at'
    assert_empty world.emitters
  end

  def test_nesting_layers_and_images_have_limits
    deep = 4.times.reduce(still) { |inner, _| still(on_death: inner) }
    endless = [].tap { _1 << _1 }

    assert_includes refusal { still(on_birth: deep) }, '4 deep'
    assert_includes refusal { Effect.new(layers: [deep] * 13) }, '64 layers'
    assert_includes refusal { still(color: endless) }, 'nested'
    assert_includes refusal { still(image: Image.new(2049, 2048)) }, 'too large'
  end

  def test_a_runaway_effect_stops_at_max_count
    bomb = 4.times.reduce(still(count: 1000, max_count: 5000)) { |inner, _| inner.with(on_birth: inner) }

    assert_equal 1000 + (4 * 5000), bomb.burst(at: [0, 0], world:).step(3).count
  end

  def test_a_burst_past_the_worlds_memory_is_refused_at_once
    assert_includes refusal(DXRubyError) { burst(16_000_000, trail: 64) }, 'MiB'
  end

  def test_objects_that_were_never_initialised_raise
    assert_raises(DXRubyError) { Effect.allocate.burst(1, at: [0, 0]) }
    assert_raises(DXRubyError) { Kagari::Emitter.allocate.step }
    assert_raises(TypeError) { Obstacle.allocate[0, 0] }
  end

  def test_every_preset_shows_something_and_ends_when_stopped
    assert_operator Effect.presets.size, :>=, 16
    (Effect.presets - [:heat_haze]).each do |name|
      emitter = Effect.preset(name).emit(at: [90, 100], seed: 1, world:)
      shown = (1..60).step(3).any? do |frame|
        emitter.move_to(90 + frame, 100).step(3)
        lit?(picture(200))
      end

      assert shown, "#{name} shows nothing"
      assert_predicate emitter.stop.step(1000), :vanished?, name
    end
  end

  def lit?(image) = (0...200).step(2).any? { |y| (0...200).step(2).any? { |x| image[x, y].drop(1).max > 60 } }

  def test_the_manual_names_every_parameter_and_preset
    manual = File.read(File.join(ROOT, 'docs/effects.md'), encoding: 'UTF-8')

    Internal::Effects.parameter_names.each { |name| assert_match(/^\| `#{name}` \|/, manual) }
    Effect.presets.each { |name| assert_includes manual, "`:#{name}`" }
  end
end
