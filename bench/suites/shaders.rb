# frozen_string_literal: true

require_relative '../lib/effect_cloud'
require_relative '../lib/renderers'

EFFECT = <<~HLSL
  texture tex0, rule;
  float2 texel = 1.0 / float2(640, 480), direction;
  float progress = 0.5;
  sampler image = sampler_state { Texture = <tex0>; };
  sampler order = sampler_state { Texture = <rule>; AddressU = WRAP; AddressV = WRAP; };
  static const float weights[] = {0.2, 0.12, 0.1, 0.08, 0.06, 0.04};

  float4 blur(float2 uv : TEXCOORD0, uniform float spacing) : COLOR0 {
    float4 sum = 0;
    for (int i = -5; i <= 5; i++) sum += tex2D(image, uv + direction * texel * spacing * i) * weights[abs(i)];
    return sum;
  }

  float4 transition(float2 uv : TEXCOORD0) : COLOR0 {
    float4 color = tex2D(image, uv);
    color.a *= smoothstep(progress - 0.2, progress + 0.2, tex2D(order, uv * 5).r);
    return color;
  }

  float4 swirl(float2 uv : TEXCOORD0) : COLOR0 {
    float far = length(uv - 0.5);
    float angle = atan2(uv.y - 0.5, uv.x - 0.5) + 4 * exp(-6 * far);
    return tex2D(image, 0.5 + far * float2(cos(angle), sin(angle)));
  }

  technique Blur { pass { PixelShader = compile ps_2_0 blur(1); } }
  technique WideBlur { pass { PixelShader = compile ps_2_0 blur(1.5); } }
  technique Transition { pass { PixelShader = compile ps_2_0 transition(); } }
  technique Swirl { pass { PixelShader = compile ps_2_0 swirl(); } }
HLSL

def discs(width, height, seed)
  random = Random.new(seed)
  Image.new(width, height, C_BLACK).tap do |image|
    (width * height / 400).times do
      image.circle_fill(random.rand(width), random.rand(height), random.rand(2..20), random.bytes(3).bytes)
    end
  end
end

CORE = Shader::Core.new(EFFECT, rule: :texture, direction: :float)
PICTURE = discs(640, 480, 1)
SCREEN = RenderTarget.new(640, 480, C_BLACK)
BETWEEN = RenderTarget.new(640, 480, C_BLACK)

# Times the block's drawing on each renderer, and checks that they drew the same, and more than the picture.
def compare(title, goal: nil)
  (ours, our_picture), (theirs, their_picture) = %i[cpu gl].map do |renderer|
    Bench::Renderers.using(renderer) do
      [Bench.time { Bench::Renderers.finish(yield) }, SCREEN.to_image]
    end
  end
  peer = "the same GLSL on #{Bench::Renderers.driver}"
  Bench.check_same_scene(peer, our_picture, their_picture, tolerance: 2)
  changed = (0...480).count { |i| our_picture[i, i] != PICTURE[i, i] }
  Bench.check(changed > 30, "#{title} left the picture as it was")
  Bench.compare("640x480, #{title}", ours, { peer => theirs }, goals: goal ? { peer => goal } : {})
end

{ 'Blur' => 'blur of 2 x 11 taps', 'WideBlur' => 'the same between texels' }.each do |technique, title|
  Bench.workload('blur') do
    across, down = [[1, 0], [0, 1]].map { |way| Shader.new(CORE, technique).tap { _1.direction = way } }
    compare(title, goal: 1) { SCREEN.draw_shader(0, 0, BETWEEN.draw_shader(0, 0, PICTURE, across), down) }
  end
end

Bench.workload('transition') do
  behind = discs(640, 480, 2)
  shader = Shader.new(CORE, 'Transition').tap { _1.rule = discs(128, 128, 3) }
  compare('transition', goal: 1) { SCREEN.draw(0, 0, behind).draw_shader(0, 0, PICTURE, shader) }
end

Bench.workload('swirl') do
  shader = Shader.new(CORE, 'Swirl')
  compare('swirl') { SCREEN.draw_shader(0, 0, PICTURE, shader) }
end

Bench.workload('ready-made') do
  [Kagari::Glow, Kagari::Blur, Kagari::Ripple].each do |kind|
    shader = kind.new
    # Drawing the scene again keeps the last frame's result from being used.
    compare("#{kind} over a scene") { SCREEN.draw_shader(0, 0, BETWEEN.draw(0, 0, PICTURE), shader) }
  end
end

Bench.workload('full HD') do
  picture = discs(1920, 1080, 4)
  scene, screen = Array.new(2) { RenderTarget.new(1920, 1080, C_BLACK) }
  plain = Bench.time { screen.draw(0, 0, scene.draw(0, 0, picture)).update }
  [Kagari::Glow, Kagari::Blur].each do |kind|
    shader = kind.new
    time = Bench.time { screen.draw_shader(0, 0, scene.draw(0, 0, picture), shader).update }
    shown = screen.to_image
    Bench.check((0...1080).count { shown[_1, _1] != picture[_1, _1] } > 30, "#{kind} changed nothing")
    Bench.compare("1920x1080, #{kind} over a scene", time, { 'with no shader' => plain })
  end
end

GREY = Shader::Core.new(<<~HLSL)
  sampler image;
  float4 grey(float2 uv : TEXCOORD0) : COLOR0 {
    float4 color = tex2D(image, uv);
    return float4(dot(color.rgb, float3(0.3, 0.6, 0.1)).xxx, color.a);
  }
  technique { pass { PixelShader = compile ps_2_0 grey(); } }
HLSL
LIVELY = { rotation: 0..360, scale: 0.5..1.5, life: 40..400, color: { 0 => C_YELLOW, 0.1 => C_RED } }.freeze
UPRIGHT = LIVELY.except(:rotation, :scale).freeze

{ '100,000 of 3x3' => [Bench::Cloud.spark, 100_000, { color: C_YELLOW }],
  'the same, turned, scaled and changing colour' => [Bench::Cloud.spark, 100_000, LIVELY],
  '10,000 such of 32x32' => [Bench::Cloud.puff, 10_000, LIVELY],
  'the same upright' => [Bench::Cloud.puff, 10_000, UPRIGHT] }.each do |title, (image, count, changes)|
  Bench.workload('shaded emitters') do
    plain = Bench::EffectCloud.new(image, count, **changes)
    peers = { 'with no shader' => plain.measure(15)[:draw] }
    { 'Flash' => Kagari::Flash.new(amount: 0.5), 'a grey shader' => Shader.new(GREY) }.each do |name, shader|
      cloud = Bench::EffectCloud.new(image, count, shader:, **changes)
      time = cloud.measure(15)[:draw]
      rows = [cloud, plain].map(&:picture).map { |shown| Array.new(640) { shown[_1, 240] } }
      Bench.check(rows.first != rows.last && rows.first.uniq.size > 9, "#{name} changed nothing")
      Bench.compare("#{title}, with #{name}", time, peers, goals: { 'with no shader' => 0.25 })
    end
  end
end

Bench.workload('compile') do
  Bench.figure('Compiling these four techniques', Bench.time { Shader::Core.new(EFFECT) }, 'ms')
end
