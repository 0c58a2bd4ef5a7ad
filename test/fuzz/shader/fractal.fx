typedef vector<float, 2> Complex;
struct Orbit { Complex z; int steps[2]; };
int limit = 20;
static float total;

void advance(inout Orbit orbit, Complex c, out bool escaped) {
  orbit.z = mul(orbit.z, float2x2(orbit.z, -orbit.z.y, orbit.z.x)) + c;
  orbit.steps[orbit.z.x > 0]++;
  total += 1;
  escaped = dot(orbit.z, orbit.z) > 4;
}

float shade(Complex c, float scale = 0.1) {
  Orbit orbit = (Orbit)0;
  bool escaped;
  do {
    advance(orbit, c, escaped);
    if (escaped) return orbit.steps[1] * scale;
    if (total > 50) break;
  } while (orbit.steps[0] < limit);
  return 0;
}

float4 PS(float2 pixel : VPOS) : COLOR {
  half4 color = 1;
  for (int i = 0; i < pixel.x; i++) {
    switch (i % 3) {
      case 0: color.r = shade(pixel / 4); break;
      case 1: continue;
      default: color[i] *= pow(atan2(pixel.y, i), 1.5);
    }
  }
  if (all(color.rg < 0.1)) discard;
  return total > 9 ? color : 1 - color;
}

technique { pass { PixelShader = compile ps_3_0 PS(); } }
