#include "render/cpu/pass_blend.hpp"

#include <algorithm>

#include "render/cpu/raster.hpp"

namespace kagari::cpu {
namespace {

using hlsl::BlendOperation;

/// The least and greatest take no notice of the blend's factors.
int combined(BlendOperation operation, int source, int old, int source_term, int old_term) {
  if (operation == BlendOperation::minimum) return std::min(source, old);
  if (operation == BlendOperation::maximum) return std::max(source, old);
  return std::max(operation == BlendOperation::subtract ? source_term - old_term : old_term - source_term, 0);
}

}  // namespace

void blend_for_pass(Color* destination, const Color* source, int count, Blend blend, const hlsl::Pass& pass) {
  const bool adds = pass.operation == BlendOperation::add;
  if (adds && pass.written == colors::white) {
    if (blend != blends::none) return blend_span(destination, source, count, blend);
    std::copy_n(source, count, destination);
    return;
  }

  const auto blended = [&](Blend part) {
    std::array<Color, hlsl::Routine::block + Pixmap::row_slack> result;
    std::copy_n(destination, count, result.begin());
    blend_span(result.data(), source, count, part);
    return result;
  };
  const auto source_terms = blended({blend.source, BlendFactor::zero});
  const auto results = blended(adds ? blend : Blend{BlendFactor::zero, blend.destination});
  for (int i = 0; i < count; ++i) {
    const auto channel = [&](int (Color::*of)() const) {
      return combined(pass.operation, (source[i].*of)(), (destination[i].*of)(), (source_terms[i].*of)(),
                      (results[i].*of)());
    };
    const Color color = adds ? results[i]
                             : Color::from_argb(results[i].alpha(), channel(&Color::red),
                                                channel(&Color::green), channel(&Color::blue));
    destination[i] = {(color.argb & pass.written.argb) | (destination[i].argb & ~pass.written.argb)};
  }
}

}  // namespace kagari::cpu
