#include "kagari/render/paint.hpp"

namespace kagari {

std::optional<Blend> blend_named(std::string_view name) {
  if (name == "alpha") return blends::alpha;
  if (name == "add") return blends::add;
  if (name == "add2") return blends::add2;
  if (name == "sub") return blends::sub;
  if (name == "sub2") return blends::sub2;
  if (name == "none") return blends::none;
  return std::nullopt;
}

}  // namespace kagari
