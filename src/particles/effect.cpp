#include "kagari/particles/effect.hpp"

#include "particles/compiled_effect.hpp"
#include "particles/description/parameters.hpp"

namespace kagari {

// Writing the fields and reading them back checks them just as Ruby's keywords and files are checked.
Effect::Effect(const EffectDef& def) {
  particles::Source source;
  *this = particles::changed({}, particles::describe(def), source);
}

const EffectDef& Effect::def() const { return compiled_->def; }
const std::vector<std::string>& Effect::warnings() const { return compiled_->warnings; }
bool Effect::has_collision() const { return compiled_->has_collision; }
int Effect::warm_up() const { return compiled_->warm_up; }
std::size_t Effect::bytes() const { return compiled_->bytes; }

Effect Effect::with(const std::function<void(EffectDef&)>& change) const {
  EffectDef copy = def();
  if (copy.layers.empty()) {
    change(copy);
  } else {
    for (Effect& layer : copy.layers) layer = layer.with(change);
  }
  return Effect(copy);
}

Effect operator+(const Effect& below, const Effect& above) {
  return Effect(EffectDef{.layers = {below, above}});
}

bool operator==(const Effect& a, const Effect& b) {
  return a.compiled_ == b.compiled_ || particles::describe(a.def()) == particles::describe(b.def());
}

}  // namespace kagari
