#include "kagari/particles/effect.hpp"

#include "particles/description/parameters.hpp"
#include "particles/plan.hpp"

namespace kagari {

// Writing the fields and reading them back checks them just as Ruby's keywords and files are checked.
Effect::Effect(const EffectDef& def) {
  particles::Source source;
  *this = particles::changed({}, particles::describe(def), source);
}

const EffectDef& Effect::def() const { return plan_->def; }
const std::vector<std::string>& Effect::warnings() const { return plan_->warnings; }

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
  return a.plan_ == b.plan_ || particles::describe(a.def()) == particles::describe(b.def());
}

}  // namespace kagari
