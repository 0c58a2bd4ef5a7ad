#include "render/cpu/shaded.hpp"

#include "kagari/core/error.hpp"

namespace kagari::cpu {

void prepare_shaded(const DrawList& /*list*/, const Command& /*command*/) {
  throw Error("shaders are not supported");
}

void draw_shaded(const DrawList& /*list*/, const Command& /*command*/, const Band& /*band*/) {}

}  // namespace kagari::cpu
