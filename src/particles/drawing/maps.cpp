#include "particles/drawing/maps.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "kagari/particles/world.hpp"
#include "kagari/render/shader.hpp"
#include "particles/drawing/cover.hpp"

namespace kagari::particles {
namespace {

// A slope of 0 is stored as 128, which a byte holds exactly, so that what no lens covers stays as it is.
constexpr std::string_view source = R"(
  texture tex0, map;
  #define SMOOTH AddressU = CLAMP; AddressV = CLAMP; MinFilter = LINEAR; MagFilter = LINEAR;
  sampler image = sampler_state { Texture = <tex0>; SMOOTH };
  sampler slopes = sampler_state { Texture = <map>; SMOOTH };
  float2 tap, span, shift;

  float rise(float2 uv, float2 by) { return dot(tex2D(image, uv + by).rgb - tex2D(image, uv - by).rgb, 1.0 / 3); }

  float4 slope(float2 uv : TEXCOORD0) : COLOR0 {
    float2 both = float2(rise(uv, float2(tap.x, 0)), rise(uv, float2(0, tap.y)));
    return float4(both * 1.25 + 128.0 / 255, 0, 1);
  }

  float4 bend(float2 uv : TEXCOORD0) : COLOR0 {
    return tex2D(image, uv + (tex2D(slopes, uv * span).rg - 128.0 / 255) * shift);
  }

  technique Slope { pass { PixelShader = compile ps_2_0 slope(); } }
  technique Bend { pass { PixelShader = compile ps_2_0 bend(); } }
)";

constexpr int lens_shrink = 2;
// A World is seldom drawn more than twice before it is rendered.
constexpr std::size_t most_maps_kept = 2 * (Maps::max_lenses + 1);

Shading pass(std::string_view technique) {
  static const Shader shader(source);
  return Shading(shader).set_technique(technique);
}

// Runs a shader over some parts of a canvas, and not outside the clip that it has.
void post_process(Canvas& canvas, const Shading& shading, std::span<const Rect> parts, int zoom, float z) {
  const auto shared = std::make_shared<const Shading>(shading);
  const std::optional<Rect> clip = canvas.view.clip;
  for (const Rect& part : parts) {
    canvas.view.clip = intersection({part.x * zoom, part.y * zoom, part.width * zoom, part.height * zoom},
                                    clip.value_or(canvas.image().bounds()));
    canvas.post_process(shared, z);
  }
  canvas.view.clip = clip;
}

void queue_lens(const Maps::Lens& lens) {
  Canvas& map = *lens.map;
  const float tap = std::max(3 * map.view.zoom, 1.0F);
  // A slope reaches a tap beyond the glass, and each of two filters a texel further.
  const Cover cover = Cover::of(map, tap + 2);
  const std::vector<Rect> bent = cover.parts(0);
  if (bent.empty()) return map.drop_queue();

  const Vec2 texels = map.image().size();
  map.view.clip.reset();
  map.start_layer();
  post_process(map, pass("Slope").set("tap", {tap / texels.x, tap / texels.y}), cover.parts(1), 1, 0);
  map.render();

  const Vec2 size = lens.under->image().size();
  const Vec2 covered = texels * lens_shrink;
  const float pixels = 2 * lens.strongest * lens.under->view.zoom;
  post_process(*lens.under,
               pass("Bend")
                   .set_texture("map", map.image())
                   .set("span", {size.x / covered.x, size.y / covered.y})
                   .set("shift", {pixels / size.x, pixels / size.y}),
               bent, lens_shrink, lens.z);
}

}  // namespace

void Maps::start() {
  lenses_.clear();
  dark_ = nullptr;
  light_ = nullptr;
}

Maps::Lens* Maps::nearest(const Canvas& under, float z) {
  Lens* found = nullptr;
  for (Lens& lens : lenses_) {
    if (lens.under == &under && (found == nullptr || std::abs(lens.z - z) < std::abs(found->z - z)))
      found = &lens;
  }
  return found;
}

void Maps::expect_lens(Canvas& under, float z, float distort) {
  Lens* lens = nearest(under, z);
  if (lens == nullptr || (lens->z != z && lenses_.size() < max_lenses))
    lens = &lenses_.emplace_back(Lens{&under, z, 0});
  lens->strongest = std::max(lens->strongest, distort);
}

std::shared_ptr<Canvas> Maps::lend(const Canvas& under, int shrink, Color background) {
  const int width = (under.width() + shrink - 1) / shrink;
  const int height = (under.height() + shrink - 1) / shrink;
  // A command that is waiting to be rendered holds the picture.
  auto found = std::ranges::find_if(pool_, [&](const std::shared_ptr<Canvas>& map) {
    return map.use_count() == 1 && map->image().pixmap().use_count() == 1 && map->width() == width &&
           map->height() == height;
  });
  if (found == pool_.end()) {
    if (pool_.size() == most_maps_kept) pool_.erase(pool_.begin());
    found = pool_.insert(pool_.end(), std::make_shared<Canvas>(width, height));
  }
  Canvas& map = **found;
  map.drop_queue();
  map.background = background;
  map.view = under.view;
  map.view.zoom /= static_cast<float>(shrink);
  if (auto& clip = map.view.clip)
    clip = {clip->x / shrink, clip->y / shrink, clip->width / shrink, clip->height / shrink};
  return *found;
}

void Maps::open(Canvas& canvas, std::optional<Color> ambient) {
  for (Lens& lens : lenses_) lens.map = lend(*lens.under, lens_shrink, colors::black);
  if (!ambient || ambient->with_alpha(255) == colors::white) return;
  dark_ = &canvas;
  light_ = lend(canvas, 1, ambient->with_alpha(255));
}

void Maps::queue_lenses() const {
  for (const Lens& lens : lenses_) queue_lens(lens);
}

void Maps::close() {
  if (light_) {
    light_->render();
    const View view = std::exchange(dark_->view, {.clip = dark_->view.clip});
    dark_->draw(light_->image(), Vec2{}, {.blend = {BlendFactor::destination_color, BlendFactor::zero}},
                World::ambient_z);
    dark_->view = view;
  }
  start();
}

std::size_t Maps::bytes() const {
  std::size_t total = 0;
  for (const std::shared_ptr<Canvas>& map : pool_) total += map->image().pixmap()->bytes();
  return total;
}

}  // namespace kagari::particles
