float4x4 world = {0.25, 0, 0, 0.1, 0, -0.25, 0, 0, 0, 0, 1, 0, -1, 1, 0.5, 1};
sampler image;
struct Moved { float4 position : POSITION; float2 uv : TEXCOORD0; float4 light : COLOR0; };

Moved VS(float4 position : POSITION, float2 uv : TEXCOORD0) {
  Moved result;
  float s, c;
  sincos(radians(30), s, c);
  result.position = mul(position + tex2Dlod(image, uv.xyxy), world);
  result.uv = uv * world._m22_m33;
  result.light = saturate(dot(normalize(cross(position.xyz, float3(s, c, 0))), (float3)transpose(world)[2]));
  return result;
}

void PS(Moved moved, out float4 color : COLOR0) { color = tex2D(image, moved.uv) * moved.light; }

VertexShader turned = compile vs_2_0 VS();
technique Card { pass { VertexShader = <turned>; PixelShader = compile ps_2_0 PS(); CullMode = NONE; } }
