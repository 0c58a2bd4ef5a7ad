#include "render/random_drawing.hpp"

#include <array>

namespace kagari {
namespace {

// Each $ becomes an expression of type float4, each # a number, and each @ an address mode. No formula jumps
// or is steep, so that a small difference between renderers stays small.
constexpr auto leaves =
    std::to_array<std::string_view>({"tex2D(image, uv)", "tint", "uv.xyyx", "gain", "float4(#, #, #, #)",
                                     "tex2D(other, uv * 2 - #)", "tex2D(image, uv.yx + #)"});
constexpr auto formulas = std::to_array<std::string_view>({"($ * $)",
                                                           "(($ + $) / 2)",
                                                           "abs($ - $)",
                                                           "lerp($, $, #)",
                                                           "min($, $)",
                                                           "max($, $).wzyx",
                                                           "sqrt($ + 0.5) - 0.5",
                                                           "(sin($ * 4) * 0.25 + 0.5)",
                                                           "(cos($ + $) * 0.5 + 0.5)",
                                                           "exp(-$)",
                                                           "log2(1 + $)",
                                                           "pow($ * 0.5 + 0.5, 1 + #)",
                                                           "atan2($, $ + 1)",
                                                           "smoothstep(-0.2, 1.2, $)",
                                                           "normalize($ + 0.5)",
                                                           "saturate(dot($, $) / 4).xxxx",
                                                           "($ / (1 + $))",
                                                           "mul($, float4x4(gain, $, $, gain.wzyx)) / 4",
                                                           "(acos($ * 0.8) / 2)",
                                                           "tex2D(other, uv + $.xy / 64)"});

constexpr std::string_view effect = R"(
  float4 gain;
  float2 half_canvas = {48, 32};
  texture tex0, extra;
  sampler image = sampler_state { Texture = <tex0>; AddressU = @; AddressV = @; MinFilter = LINEAR; MagFilter = LINEAR; };
  sampler other = sampler_state { Texture = <extra>; AddressU = @; AddressV = @; MinFilter = LINEAR; MagFilter = LINEAR; };
  void VS(inout float4 p : POSITION, inout float2 uv : TEXCOORD0, inout float4 tint : COLOR0) {
    float2 flat = p.xy / half_canvas - 1;
    p = float4(flat.x + flat.y * # / 2, -flat.y, 0.5 + flat.x * #, 1 + flat.y * #);
    tint = lerp(tint, gain, uv.x);
  }
  float4 PS(float2 uv : TEXCOORD0, float4 tint : COLOR0, float2 pixel : VPOS) : COLOR0 {
    float4 c = $;
    if (pixel.x % 8 > 3.5) c = (c + $) / 2;
    for (int i = 0; i < pixel.y % 4 - 0.5; i++) c = lerp(c, $, 0.25);
    if (pixel.x + pixel.y == 60) discard;
    return c;
  }
  technique Flat { pass { PixelShader = compile ps_3_0 PS(); } }
  technique Moved { pass { VertexShader = compile vs_3_0 VS(); PixelShader = compile ps_3_0 PS(); } }
  technique Twice { pass {} pass { PixelShader = compile ps_3_0 PS(); } }
)";

struct Columns {
  std::vector<float> x, y, angle, scale_x, scale_y;
  std::vector<Color> color;
  std::vector<std::uint8_t> alpha;
  std::vector<std::uint16_t> frame;
};

}  // namespace

std::string RandomDrawing::expanded(std::string_view pattern, int depth) {
  std::string text;
  for (const char c : pattern) {
    if (c == '$') {
      text += "(" +
              expanded(depth == 0 ? leaves.at(below(leaves.size())) : formulas.at(below(formulas.size())),
                       depth - 1) +
              ")";
    } else if (c == '#') {
      text += "0." + std::to_string(below(1000));
    } else if (c == '@') {
      text += std::array{"WRAP", "MIRROR", "CLAMP", "BORDER"}.at(below(4));
    } else {
      text += c;
    }
  }
  return text;
}

std::shared_ptr<const Shading> RandomDrawing::shading() {
  auto result = std::make_shared<Shading>(Shader(expanded(effect, 2)));
  result->set_technique(std::array{"Flat", "Flat", "Moved", "Twice"}.at(below(4)));
  result->set("gain", {between(0, 1), between(0, 1), between(0, 1), between(0, 1)});
  result->set_texture("extra", image());
  return result;
}

Vec2 RandomDrawing::point(const Canvas& canvas) {
  return {between(-8, canvas.image().size().x), between(-8, canvas.image().size().y)};
}

Image RandomDrawing::image() {
  const int width = 6 + below(40);
  Image whole(width, 6 + below(24));
  for (int y = 0; y < whole.height(); ++y) {
    for (int x = 0; x < width; ++x) whole.set_pixel(x, y, color());
  }
  return below(3) == 0 ? whole.view({1, 2, width - 2, whole.height() - 2}) : whole;
}

ParticleBatch RandomDrawing::batch(const Canvas& canvas) {
  const auto columns = std::make_shared<Columns>();
  for (int count = 1 + below(12); count > 0; --count) {
    const Vec2 place = point(canvas);
    columns->x.push_back(place.x);
    columns->y.push_back(place.y);
    columns->angle.push_back(between(-720, 720));
    columns->scale_x.push_back(between(0.5F, 2));
    columns->scale_y.push_back(between(-2, -0.5F));
    columns->color.push_back(color());
    columns->alpha.push_back(static_cast<std::uint8_t>(below(256)));
    columns->frame.push_back(static_cast<std::uint16_t>(below(8)));
  }
  ParticleBatch result{.image = image(),
                       .sheet_columns = 1 + below(3),
                       .sheet_rows = 1 + below(2),
                       .anchor = {between(0, 4), between(0, 4)},
                       .pivot = {between(0, 4), between(0, 4)},
                       .snap = below(2) == 0,
                       .x = columns->x,
                       .y = columns->y,
                       .owner = columns};
  if (below(2) == 0) result.color = columns->color;
  if (below(2) == 0) result.alpha = columns->alpha;
  if (below(2) == 0) result.frame = columns->frame;
  if (below(2) == 0) return result;
  result.common_angle = between(0, 360);
  if (below(2) == 0) result.angle = columns->angle;
  if (below(2) == 0) result.scale_x = columns->scale_x;
  if (below(2) == 0) result.scale_y = columns->scale_y;
  return result;
}

void RandomDrawing::draw(Canvas& canvas, const Paint& paint) {
  const float z = between(0, 1);
  const Vec2 place = point(canvas);
  const auto x = static_cast<int>(place.x);
  const auto y = static_cast<int>(place.y);
  const auto vertex = [&] { return Vertex{point(canvas), {between(0, 8), between(0, 8)}, color()}; };
  switch (below(6)) {
    case 0:
      return canvas.draw(image(), Vec2{static_cast<float>(x), static_cast<float>(y)}, paint, z);
    case 1: {
      const Vec2 scale{between(0.5F, 3), between(-3, -0.5F)};
      const Affine transform = Affine::about({3, 3}, place, between(0, 360), scale);
      return canvas.draw(image(), transform, paint, z);
    }
    case 2: {
      const std::array corners{vertex(), vertex(), vertex()};
      return canvas.draw_triangles(below(2) == 0 ? image() : Image(), corners, paint, z);
    }
    case 3:
      canvas.draw_line(x, y, 40, 30, color(), z);
      return canvas.draw_circle_fill(x, y, 9, color(), z);
    default:
      return canvas.draw_particles(batch(canvas), paint, z);
  }
}

Canvas RandomDrawing::canvas(int width, int height, int calls,
                             const std::shared_ptr<const Shading>& shading) {
  constexpr std::array modes{blends::alpha, blends::alpha, blends::add, blends::add2,
                             blends::sub,   blends::sub2,  blends::none};
  Canvas result(width, height, color());
  if (below(4) == 0) result.filters = {Filter::point, Filter::point};
  if (below(4) == 0) result.view = {{between(-5, 5), between(-5, 5)}, between(0.8F, 1.3F)};
  for (int i = 0; i < calls; ++i) {
    const Blend any{static_cast<BlendFactor>(below(10)), static_cast<BlendFactor>(below(10))};
    draw(result, {.tint = below(2) == 0 ? color() : colors::white,
                  .blend = below(8) == 0 ? any : modes.at(below(modes.size())),
                  .silhouette = !shading && below(8) == 0,
                  .shading = shading});
  }
  return result;
}

}  // namespace kagari
