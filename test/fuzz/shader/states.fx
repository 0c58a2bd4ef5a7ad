#define JOIN(a, b) a##b
int mode = 1;
float4 edge = {1, 0, 0, 1};
texture tex0;
sampler third : register(s2);
sampler mirrored = sampler_state { Texture = <tex0>; AddressU = MIRRORONCE; BorderColor = <edge>; MinFilter = <mode>; };

#ifndef PS
float4 JOIN(P, S)(float2 uv : TEXCOORD0, uniform int bits) : COLOR {
  float a, b;
  float2(a, b) = uv.yx;
  return tex2Dproj(third, uv.xyxy) + tex1D(mirrored, frexp(a, b)) * determinant((float2x2)uv.xyxy) / (bits << 2);
}
#endif

PixelShader shaders[2] = {compile ps_2_0 PS(1), compile ps_2_0 PS(3)};
technique {
  pass {
    Sampler[2] = (mirrored);
    AddressV[2] = Border;
    BlendOp = RevSubtract;
    ColorWriteEnable = RED | 4;
    AlphaTestEnable = true;
    AlphaRef = (mode * 9);
    AlphaFunc = Less;
    CullMode = CCW;
    PixelShader = (shaders[mode]);
  }
}
