# frozen_string_literal: true

require_relative 'shader_helper'

# Shader and Shader::Core.
class ShaderTest < Minitest::Test
  include ShaderHelper

  SOURCE = <<~HLSL.freeze
    float3 level = {1, 2, 3};
    int whole;
    bool flag;
    float2x2 grid;
    float f(float x) { float all[] = {level, whole, flag, grid[0]}; return all[x]; }
    #{PROBE}
    float4 Zero() : COLOR { return float4(128.0 / 255, 0, 0, 1); }
    technique Blank { pass { PixelShader = compile ps_2_0 Zero(); } }
  HLSL

  def setup
    @core = Shader::Core.new(SOURCE, level: :float, 'whole' => :float, flag: :int, grid: :float,
                                     absent: :float)
    @shader = Shader.new(@core)
  end

  def test_values_start_as_in_the_source_and_take_its_types
    assert_equal [1, 2, 3, 0, 0, 0, 0], probe(@shader, 7)
    @shader.level = [5, Rational(1, 2)]
    @shader.whole = -2.7
    @shader.flag = 9
    @shader.grid = [1, 2, 3, 4, 5]
    @shader.absent = 1

    on_each_renderer { assert_equal [5, 0.5, 3, -2, 1, 1, 2], probe(@shader, 7) }
  end

  def test_an_unset_value_is_whatever_the_core_was_last_sent
    @shader.level = 9
    probe(@shader, 1)

    assert_equal [9], probe(Shader.new(@core), 1)
  end

  def test_an_array_that_changes_in_place_is_read_at_each_draw
    @shader.level = [7]
    probe(@shader, 1)
    @shader.level[0] += 1

    assert_equal [8], probe(@shader, 1)
  end

  def test_techniques_go_by_name_and_an_unknown_one_changes_nothing
    assert_equal [1], probe(Shader.new(@core, 'Missing'), 1)
    @shader.technique = :Blank

    assert_equal [0], probe(@shader, 1)
  end

  def test_copies_have_their_own_values
    @shader.level = 4
    [@shader.dup, @shader.clone].each do |copy|
      assert_equal 4, copy.level
      copy.level = 6

      assert_equal [[6], [4]], [probe(copy, 1), probe(@shader, 1)]
    end
  end

  def test_a_subclass_may_hide_or_alias_its_accessors
    class << @shader
      alias brightness= level=
      protected :level=
    end
    @shader.brightness = 11

    assert_equal [11], probe(@shader, 1)
  end

  def test_a_frozen_hash_of_types_is_left_alone
    assert_equal({ level: :float, technique: :technique },
                 Shader::Core.new(SOURCE, { level: :float }.freeze).param)
  end

  def test_bad_values_are_refused_when_drawn
    shader = shader_of(SOURCE, level: :float, picture: :texture, odd: :vector)
    shader.level = 'high'
    assert_raises(TypeError) { probe(shader, 1) }
    shader.level = nil
    shader.picture = 5

    assert_match(/picture must be an Image/, assert_raises(DXRubyError) { probe(shader, 1) }.message)
    shader.picture = nil
    shader.odd = 1

    assert_match(/odd must be :float.*:vector/, assert_raises(DXRubyError) { probe(shader, 1) }.message)
  end

  def test_a_disposed_core_draws_no_more_but_what_is_queued_is_drawn
    target = RenderTarget.new(1, 1).draw_shader(0, 0, Image.new(1, 1), @shader)
    @core.dispose
    GC.start

    assert_equal 255, pixel_rows(target)[0][0][0]
    assert_raises(DXRubyError) { probe(@shader, 1) }
    assert_raises(DXRubyError) { Shader.new(@core) }
    assert_raises(DXRubyError) { probe(Shader.allocate, 1) }
  end

  def test_a_value_may_dispose_of_the_core_as_it_is_converted
    core = @core
    @shader.level = Class.new(Numeric) { define_method(:to_f) { core.dispose.to_f } }.new

    assert_raises(DXRubyError) { probe(@shader, 1) }
  end

  def test_a_sprite_draws_through_its_shader
    sprite = Sprite.new(1, 0, Image.new(1, 1, C_RED))
    sprite.shader = pixel_shader('return tex2D(image, uv).grba;')

    on_each_renderer { assert_equal [[[0, 0, 0, 0], C_GREEN]], drawn(sprite) }
  end

  private

  def drawn(sprite)
    picture(2, 1) do |target|
      sprite.target = target
      sprite.draw
    end
  end
end
