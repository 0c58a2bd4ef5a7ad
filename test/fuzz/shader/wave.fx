#define TAPS 3
#define SHIFT(i) float2(i * step_size, 0)
#if defined(TAPS) && TAPS > 2
static const float weights[TAPS] = {0.25, 0.5, 0.25};
#else
#error too few
#endif
float step_size < string name = "Step"; > = 0.01;
texture tex0, mask;
sampler image = sampler_state { Texture = <tex0>; AddressU = BORDER; MagFilter = POINT; };
sampler2D second : register(s1) = sampler_state { Texture = (mask); AddressV = MIRROR; BorderColor = 0xFF000000; };

float4 PS(float2 uv : TEXCOORD0, float4 tint : COLOR0, uniform bool wavy) : COLOR0 {
  float4 sum = 0;
  if (wavy) uv.y += sin(uv.x * 6.28f) * exp2(-3) + ddx(uv.x);
  [unroll] for (int i = 0; i < TAPS; ++i) sum += tex2D(image, uv + SHIFT(i)) * weights[i];
  clip(sum.a - tex2Dlod(second, float4(uv, 0, 0)).r);
  return lerp(sum, tint.bgra, smoothstep(0, 1, length(uv - 0.5)));
}

technique Wave { pass P0 { PixelShader = compile ps_2_0 PS(true); } }
technique Flat { pass { SrcBlend = ONE; PixelShader = compile ps_2_0 PS(false); } pass {} }
