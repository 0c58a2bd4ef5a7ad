# frozen_string_literal: true

require_relative 'helper'

class LookTest < Minitest::Test
  include EffectsHelper

  def block(options = {}, **parameters)
    burst(1, { at: [20, 20], **options }, life: 100, image: :square, size: 8, **parameters)
  end

  def middle(...) = picture(...)[20, 20].drop(1)

  def test_a_particle_is_centred_on_its_position
    block

    assert_equal [16, 16, 23, 23], lit_box(picture)
  end

  def test_colour_and_alpha_follow_their_curves
    emitter = block(color: { 0 => C_RED, 0.5 => C_GREEN, 1 => '#0000ff' }, alpha: { 0.5 => 255, 1 => 0 })

    assert_near [[128, 128, 0], [0, 255, 0], [0, 64, 64]], Array.new(3) { emitter.step(25) && middle }, 1
  end

  def test_a_fade_alone_and_an_eased_one
    { { 0 => 200, 1 => 0 } => 100, { 0 => 200, 1 => [0, :out_quad] } => 50 }.each do |alpha, level|
      world.clear
      block(alpha:).step(50)

      assert_near [level] * 3, middle, 1
    end
  end

  def colours_of(color)
    world.clear
    burst(40, { at: [20, 0.5] }, even: true, shape: { line: 39 }, image: :square, size: 1, color:)
    pixel_rows(picture).first
  end

  def test_colours_can_be_chosen_mixed_or_drawn_by_channel
    assert_equal [C_BLUE, C_RED], colours_of([C_RED, C_BLUE]).uniq.sort
    assert_near [255] * 40, colours_of(C_RED..C_BLUE).map { |_, red, _, blue| red + blue }, 1
    assert_operator colours_of([0..255, 7, 0..255]).map { |_, red, _, blue| red + blue }.uniq.size, :>, 30
  end

  def test_size_scale_and_aspect
    block({ scale: 2 }, size: { 0 => 0, 1 => 10 }, scale: 2, aspect: 0.5).step(50)

    assert_equal [10, 15, 29, 24], lit_box(picture)
  end

  def test_spin_and_rotation_add_up
    block(size: 20, aspect: 0.2, rotation: 30, spin: { 0 => 6, 0.5 => 6, 1 => 0 }).step(10)

    assert_equal [18, 10, 21, 29], lit_box(picture)
  end

  def test_facing_and_stretching_follow_the_velocity
    block({ at: [20, 10] }, size: 2, speed: 5, angle: 90, stretch: 2).step(4)

    assert_equal [19, 19, 20, 30], lit_box(picture)
  end

  def test_tumbling_flattens_and_opens_again
    emitter = block(size: 20, tumble: 10)
    heights = Array.new(18) do
      emitter.step
      _, top, _, bottom = lit_box(picture)
      bottom.to_i - top.to_i + 1
    end

    assert_near [1, 20], heights.minmax, 1
  end

  def test_a_sheet_plays_once_in_a_life_or_loops
    frames = [C_RED, C_GREEN, C_BLUE].map { Image.new(4, 4, _1) }
    { { life: 6 } => [0, 1, 1, 2, 2], { frame_rate: 1 } => [1, 2, 0, 1, 2],
      { frame: 2 } => [2] * 5 }.each do |how, shown|
      world.clear
      emitter = block(image: frames, size: nil, **how)

      assert_equal shown, Array.new(5) { emitter.step && middle.index(255) }
    end
  end

  def test_every_blend_mode_matches_a_sprites
    image = Image.new(8, 8, [128, 200, 100, 50])
    %i[alpha add add2 sub sub2 none].each do |blend|
      world.clear
      sprite = picture(40, [90, 90, 90]) { _1.draw_ex(16, 16, image, blend:) }
      block(image:, blend:, snap: true)

      assert_equal pixel_rows(sprite), pixel_rows(picture(40, [90, 90, 90])), blend
    end
  end

  def test_blend_factors
    block(color: [255, 128, 0], blend: %i[destination_color zero])

    assert_near [100, 50, 0], middle(40, [100, 100, 100]), 1
  end

  def test_z_sorts_among_sprites
    emitter = block({ z: 3 }, z: 1)
    wall = ->(target) { target.draw(0, 0, Image.new(40, 40, C_RED), 5) }

    assert_equal [255, 0, 0], middle(&wall)
    emitter.z = 5

    assert_equal [255, 255, 255], middle(&wall)
  end

  def test_motion_between_pixels_is_smooth_unless_snapped
    { false => 128, true => 255 }.each do |snap, edge|
      world.clear
      block({ at: [20.5, 20] }, snap:)

      assert_in_delta edge, picture[16, 20][1], 2
    end
  end

  def test_one_emitter_can_be_tinted_faded_or_hidden
    emitter = block({ tint: [255, 0, 255], alpha: 51 })

    assert_equal [51, 0, 51], middle
    emitter.visible = false

    assert_equal [0, 0, 0], middle
  end

  def test_neighbouring_emitters_keep_their_own_looks
    effect = still(image: :square, size: 2)
    [C_RED, C_RED, C_BLUE].each_with_index do |tint, i|
      effect.burst(1, at: [5 + (i * 10), 20], tint:, world:)
    end

    assert_equal [C_RED, C_RED, C_BLUE], pixel_rows(picture)[20].values_at(5, 15, 25)
  end

  def test_draw_captures_the_offset_and_the_particles_at_the_call
    emitter = block(speed: 5, angle: 0)
    target = RenderTarget.new(40, 40, [0, 0, 0])
    target.ox = 10
    world.draw(target)
    target.ox = 0
    emitter.step(200)

    assert_equal [6, 16, 13, 23], lit_box(target.to_image)
  end

  def test_an_emitter_can_have_a_target_of_its_own
    own = RenderTarget.new(40, 40, [0, 0, 0])
    block({ target: own })

    assert_empty lit_box(picture)
    assert_equal [16, 16, 23, 23], lit_box(own.to_image)
  end

  def test_a_trail_covers_the_recent_path
    block({ at: [0, 20] }, size: 2, speed: 3, angle: 0, trail: 5, trail_width: 2, trail_alpha: 255).step(10)

    assert_equal [15, 18, 30, 21], lit_box(picture)
  end

  def test_a_ribbon_joins_particles_but_not_across_a_teleport
    emitter = emit({ at: [0, 20] }, rate: 2, ribbon: true, image: :square, size: 4)
    emitter.move_to(10, 20).step.teleport(20, 20).move_to(40, 20).step
    row = pixel_rows(picture)[20]

    assert_equal([*0..9, *20..39], row.each_index.select { row[_1] == C_WHITE })
  end

  def test_a_shader_applies
    core = Shader::Core.new(<<~HLSL, {})
      float4 green(float2 uv : TEXCOORD0) : COLOR { return float4(0, 1, 0, 1); }
      technique T { pass P { PixelShader = compile ps_2_0 green(); } }
    HLSL
    block({ shader: Shader.new(core) })

    assert_equal [0, 255, 0], middle
  end

  def test_an_effect_keeps_its_image_as_it_was
    image = Image.new(8, 8, C_RED)
    block(image:)
    image.fill(C_BLUE)
    image.dispose

    assert_equal [255, 0, 0], middle
  end
end
