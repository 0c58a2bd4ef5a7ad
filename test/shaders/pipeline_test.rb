# frozen_string_literal: true

require_relative 'shader_helper'

# Samplers, passes and vertex shaders.
class PipelineTest < Minitest::Test
  include ShaderHelper

  CLEAR = [0, 0, 0, 0].freeze
  GREYS = [[40, 80, 120].map { [255, _1, _1, _1] }].freeze

  def test_each_address_mode
    { 'WRAP' => [40, 80, 120] * 3, 'Mirror' => [120, 80, 40, 40, 80, 120, 120, 80, 40],
      'clamp' => [40, 40, 40, 40, 80, 120, 120, 120, 120], 'BORDER' => [0, 0, 0, 40, 80, 120, 0, 0, 0],
      'MIRRORONCE' => [120, 80, 40, 40, 80, 120, 120, 120, 120],
      '1' => [40, 80, 120] * 3 }.each do |mode, expected|
      assert_reds expected, "AddressU = #{mode};", 'uv.x * 3 - 1'
    end
    assert_reds [255, 255, 255, 40, 80, 120, 255, 255, 255], 'AddressU = BORDER; BorderColor = 0xFFFF0000;',
                'uv.x * 3 - 1'
  end

  def test_the_linear_filter_reaches_across_each_kind_of_edge
    { 'WRAP' => [80, 60, 100, 80], 'CLAMP' => [40, 60, 100, 120],
      'BORDER' => [20, 60, 100, 60] }.each do |mode, expected|
      assert_reds expected, "AddressU = #{mode}; MinFilter = LINEAR; MagFilter = LINEAR;",
                  '(uv.x * 4 - 0.5) / 3'
    end
  end

  def test_a_sampler_may_choose_its_own_filter
    assert_reds [40, 50, 70, 90, 110, 120], '', 'uv.x'
    assert_reds [40, 40, 80, 80, 120, 120], 'MagFilter = POINT;', 'uv.x'
  end

  def test_later_samplers_wrap_and_take_the_nearest_texel
    shader = pixel_shader('return tex2D(second, uv + 1) + tex2D(image, uv);',
                          'texture other; sampler second = sampler_state { Texture = <other>; };',
                          other: :texture)
    on_each_renderer { assert_equal C_BLACK, shaded(Image.new(6, 1), shader)[0][0] }
    shader.other = image_of(GREYS)

    on_each_renderer do
      assert_equal [40, 40, 80, 80, 120, 120], shaded(Image.new(6, 1), shader)[0].map(&:last)
    end
  end

  def test_the_other_ways_to_sample
    ['tex1D(image, uv.x)', 'tex2Dlod(image, float4(uv, 0, 0))', 'tex2Dbias(image, float4(uv, 0, 1))',
     'tex2Dproj(image, float4(uv, 0, 1) * 4)', 'tex2Dgrad(image, uv, 0, 0)', 'read(image, uv)'].each do |read|
      shader = pixel_shader("return #{read};", 'float4 read(sampler2D s, float2 at) { return tex2D(s, at); }')
      on_each_renderer { assert_pixels GREYS, shaded(image_of(GREYS), shader) }
    end
  end

  def test_colours_equal_the_numbers_that_ruby_sends
    shader = pixel_shader('return tex2D(image, uv).r == keys[uv.x * 256];', 'float keys[256];', keys: :float)
    shader.keys = (0..255).map { _1 / 255.0 }

    assert_equal [255], shaded(image_of([(0..255).map { [255, _1, 0, 0] }]), shader).flatten.uniq
  end

  def test_a_shared_tile_has_its_part_of_the_coordinates
    tile = Dir.mktmpdir do |folder|
      Image.new(4, 1).save("#{folder}/tiles.png")
      Image.load_tiles("#{folder}/tiles.png", 2, 1).last
    end

    on_each_renderer { assert_equal [159, 223], shaded(tile, pixel_shader('return uv.x;'))[0].map(&:last) }
  end

  def test_alpha_shows_only_if_the_shader_reads_it
    on_each_renderer do
      assert_equal [[[255] * 4]], shaded(Image.new(1, 1), pixel_shader('return 1;'), alpha: 100)
      assert_equal [[[100, 255, 255, 255]]], shaded(Image.new(1, 1), pixel_shader('return tint;'), alpha: 100)
    end
  end

  def test_clip_and_discard_leave_pixels_alone
    shader = pixel_shader('clip(float2(1, uv.x - 0.25)); if (uv.x > 0.5 && uv.x < 0.75) discard; return 0;')
    on_each_renderer do
      row = picture(4, 1, C_RED) { _1.draw_ex(0, 0, Image.new(4, 1), shader:, blend: :none) }.first

      assert_equal [C_RED, CLEAR, C_RED, CLEAR], row
    end
  end

  def test_passes_draw_in_order_with_their_own_arguments_and_blends
    shader = shader_of(<<~HLSL)
      float4 fill(uniform float4 color) : COLOR { return color; }
      PixelShader green = compile ps_2_0 fill(float4(0, 1, 0, 0.5));
      technique Layers < string note = "three"; > {
        pass First { ZEnable = false; PixelShader = compile ps_2_0 fill(float4(1, 0, 0, 1)); }
        pass { VertexShader = NULL; PixelShader = <green>; }
        pass { SrcBlend = One; DestBlend = ONE; PixelShader = compile ps_1_1 fill(float4(0, 0, 0.2, 0)); }
      }
    HLSL
    on_each_renderer do
      rows = picture(1, 1) { |target| 2.times { target.draw_shader(0, 0, Image.new(1, 1), shader) } }

      assert_pixels [255, 127, 128, 51], rows
    end
  end

  def test_a_pass_may_change_how_it_blends
    { 'BlendOp = RevSubtract; DestBlend = One;' => [255, 0, 50, 100],
      'BlendOp = SUBTRACT;' => [255, 50, 0, 0],
      'BlendOp = Min;' => [255, 100, 100, 0], 'BlendOp = Max;' => [255, 200, 100, 100],
      'ColorWriteEnable = RED | Alpha;' => [255, 150, 100, 100],
      'ColorWriteEnable = 4;' => [255, 100, 100, 50],
      'AlphaBlendEnable = FALSE;' => [128, 200, 100, 0] }.each do |states, expected|
      on_each_renderer { assert_pixels expected, drawn_with(states, Image.new(1, 1, [128, 200, 100, 0])) }
    end
  end

  def test_a_pass_may_test_alpha
    image = image_of([[99, 100, 101].map { [_1, 0, 0, 0] }])
    { 'Greater' => [255, 255, 101], 'LessEqual' => [99, 100, 255],
      'NotEqual' => [99, 255, 101] }.each do |test, alphas|
      states = "AlphaTestEnable = true; AlphaRef = 100; AlphaFunc = #{test}; AlphaBlendEnable = 0;"
      on_each_renderer { assert_equal alphas, drawn_with(states, image).map(&:first) }
    end
  end

  def test_a_pass_may_cull_what_faces_one_way
    vertex_shader = <<~HLSL
      float4 VS(float4 p : POSITION) : POSITION { return float4(p.x * 2 / 3 - 1, 1 - p.y * 2, 0, 1); }
    HLSL
    [['CW', 1, 100], ['CW', -1, 255], ['CCW', 1, 255], ['CCW', -1, 100]].each do |mode, scale_x, red|
      ['', 'VertexShader = compile vs_2_0 VS();'].each do |moved|
        on_each_renderer do
          row = drawn_with("CullMode = #{mode}; #{moved}", Image.new(3, 1, C_RED), vertex_shader, scale_x:)

          assert_equal([red] * 3, row.map { _1[1] })
        end
      end
    end
  end

  def test_a_pass_may_set_the_states_of_a_sampler_register
    globals = <<~HLSL
      texture tex0;
      sampler third : register(s2), mirrored = sampler_state { Texture = <tex0>; AddressU = MIRROR; };
      float4 PS(float2 uv : TEXCOORD0) : COLOR { return tex2D(third, uv + 1); }
    HLSL
    { 'Texture[2] = <tex0>; AddressU[2] = Clamp; AddressU[0] = Border;' => [120, 120, 120],
      'Sampler[2] = (mirrored);' => [120, 80, 40] }.each do |states, expected|
      on_each_renderer do
        row = drawn_with("#{states} PixelShader = compile PS_2_0 PS();", image_of(GREYS), globals)

        assert_equal expected, row.map(&:last)
      end
    end
  end

  def test_parameters_may_choose_states_and_shaders
    shader = shader_of(<<~HLSL, address: :int, mode: :int)
      int address, mode;
      float Point = 2;
      sampler image = sampler_state { AddressU = <address>; MagFilter = Point; };
      float4 PS(float2 uv : TEXCOORD0, uniform float shift) : COLOR { return tex2D(image, uv + shift); }
      PixelShader shaders[] = {compile ps_2_0 PS(1), compile ps_2_0 PS(0.4)};
      technique { pass { PixelShader = (shaders[mode % 2]); } }
    HLSL
    on_each_renderer do
      { [0, 0] => [40, 80, 120], [2, 0] => [120, 80, 40],
        [3, 3] => [80, 120, 120] }.each do |values, expected|
        shader.address, shader.mode = values

        assert_equal expected, shaded(image_of(GREYS), shader)[0].map(&:last)
      end
    end
  end

  def test_the_longest_target_is_read_texel_for_texel
    target = RenderTarget.new(32_767, 1).draw(32_764, 0, image_of(GREYS))

    assert_equal(GREYS, picture(3, 1) do
      _1.draw_shader(-32_764, 0, target, pixel_shader('return tex2D(image, uv);'))
    end)
  end

  def test_a_pass_with_no_shader_draws_the_image
    on_each_renderer { assert_equal GREYS, shaded(image_of(GREYS), shader_of('technique { pass {} }')) }
  end

  def test_a_vertex_shader_that_undoes_the_viewport_changes_nothing
    shader = vertex_shader('float4(p.x / 4 - 1, 1 - p.y / 2, 0, 1)')
    on_each_renderer do
      assert_equal(picture(8, 4) { _1.draw(2, 1, image_of(GREYS)) },
                   picture(8, 4) { _1.draw_shader(2, 1, image_of(GREYS), shader) })
    end
  end

  def test_texturing_is_in_perspective
    shader = vertex_shader('float4(p.x / 4 - 1, 1 - p.y / 2, 0, 1) * (1 + 2 * uv.x)', 'uv.x')
    expected = (0...8).map { |x| ((x + 0.5) / 8).then { 255 * _1 / (3 - (2 * _1)) } }

    on_each_renderer { shaded(Image.new(8, 4), shader).each { assert_pixels expected, _1.map(&:last) } }
  end

  def test_what_lies_outside_the_depth_range_or_behind_the_eye_is_cut_off
    sliced = vertex_shader('float4(p.x / 4 - 1, 1 - p.y / 2, uv.x * 2 - 0.5, 1)', '1')
    behind = vertex_shader('-float4(p.x / 4 - 1, 1 - p.y / 2, 0, 1)', '1')
    on_each_renderer do
      assert_equal([[0, 0, 255, 255, 255, 255, 0, 0]] * 4, shaded(Image.new(8, 4), sliced).map do
        _1.map(&:first)
      end)
      assert_equal [0], shaded(Image.new(8, 4), behind).flatten.uniq
    end
  end

  def test_a_target_that_is_its_own_texture_shows_its_earlier_picture
    shader = pixel_shader('return tex2D(own, 1 - uv);',
                          'texture last; sampler own = sampler_state { Texture = <last>; };', last: :texture)
    on_each_renderer do
      shader.last = target = RenderTarget.new(3, 1).draw(0, 0, image_of(GREYS)).update
      target.draw_shader(0, 0, Image.new(3, 1), shader)

      assert_equal [GREYS[0].reverse], pixel_rows(target)
    end
  end

  private

  def drawn_with(states, image, globals = '', **options)
    shader = shader_of("#{globals} technique { pass { #{states} } }")
    picture(image.width, 1, [100, 100, 100]) { _1.draw_ex(0, 0, image, shader:, **options) }.first
  end

  def assert_reds(expected, states, coordinate)
    shader = shader_of(<<~HLSL)
      texture tex0;
      sampler image = sampler_state { Texture = <tex0>; #{states} };
      float4 PS(float2 uv : TEXCOORD0) : COLOR0 { return tex2D(image, float2(#{coordinate}, 0.5)); }
      #{TECHNIQUE}
    HLSL
    on_each_renderer do
      row = picture(expected.size, 1) do |target|
        target.draw_ex(0, 0, image_of(GREYS), shader:, blend: :none, center_x: 0,
                                              scale_x: expected.size / 3.0)
      end

      assert_pixels(expected, row.first.map { _1[1] })
    end
  end

  def vertex_shader(position, color = 'tex2D(image, uv)')
    shader_of(<<~HLSL)
      #{IMAGE_SAMPLER}
      struct Moved { float3 spare : TEXCOORD0; float4 position : POSITION; float2 uv : TEXCOORD3; };
      Moved VS(float2 uv : TEXCOORD, float4 p : POSITION) { Moved result = {7, 7, 7, #{position}, uv}; return result; }
      void PS(float2 uv : TEXCOORD3, out float4 color : COLOR) { color = #{color}; }
      technique { pass { VertexShader = compile vs_2_0 VS(); PixelShader = compile ps_2_0 PS(); } }
    HLSL
  end
end
