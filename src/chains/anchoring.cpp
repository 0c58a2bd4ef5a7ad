// How a chain follows what it is rooted on, and a rope its pin.
#include <algorithm>

#include "chains/chain_state.hpp"
#include "chains/checks.hpp"
#include "kagari/chains/chain.hpp"
#include "kagari/core/error.hpp"

namespace kagari {

using namespace chains;

namespace {

/// Marks a chain whose anchor is being asked, and keeps it alive whatever the anchor does.
class AskingAnchor {
 public:
  explicit AskingAnchor(ChainState& chain) : chain_(chain.shared_from_this()) { chain_->reading = true; }
  ~AskingAnchor() { chain_->reading = false; }
  AskingAnchor(const AskingAnchor&) = delete;
  AskingAnchor& operator=(const AskingAnchor&) = delete;

 private:
  std::shared_ptr<ChainState> chain_;
};

}  // namespace

namespace chains {

Anchor::Reading checked_reading(const Anchor& anchor, const char* name) {
  const Anchor::Reading read = anchor.read(name);
  check(name, read.placement.position);
  check("the angle of an anchor", read.placement.angle);
  return read;
}

std::optional<Anchor::Reading> read_pin(const std::optional<Anchor>& pin) {
  if (!pin || pin->vanished()) return std::nullopt;
  return checked_reading(*pin, "pin");
}

// A cut that the anchor makes may give the joint to another chain, so `chain` is looked at again after it.
Placement JointState::placement() const {
  chain->follow_anchor();
  return chain->world_joint(index);
}

Anchor::Reading JointState::read() const {
  Placement place = placement();
  const Point fraction = chain->fraction_at(index);
  place.position -= fraction;
  return {.placement = place, .fraction = fraction, .smooth = true};
}

bool JointState::vanished() const { return chain->vanished(); }

ChainState& ChainState::top() {
  ChainState* chain = this;
  while (chain->parent) chain = chain->parent_chain();
  return *chain;
}

bool ChainState::stopped() const {
  for (const ChainState* chain = this; chain != nullptr; chain = chain->parent_chain()) {
    if (chain->gone) return true;
  }
  return false;
}

bool ChainState::vanished() {
  if (stopped()) return true;
  ChainState& chain = top();
  if (chain.anchor.fixed() || chain.reading) return false;
  const AskingAnchor asking(chain);
  return chain.anchor.vanished();
}

void ChainState::follow_anchor() {
  ChainState& chain = top();
  if (chain.anchor.fixed() || chain.reading) return;
  const AskingAnchor asking(chain);
  chain.read_anchor();
}

bool ChainState::follow_unless_vanished() {
  if (stopped()) return false;
  ChainState& chain = top();
  if (chain.anchor.fixed() || chain.reading) return true;
  const AskingAnchor asking(chain);
  if (chain.anchor.vanished()) return false;
  chain.read_anchor();
  return true;
}

void ChainState::read_anchor() {
  const Anchor::Source* asked = anchor.source();
  const Anchor::Reading read = checked_reading(anchor, "at");
  if (anchor.source() == asked) set_origin(read);
}

void ChainState::set_origin(const Anchor::Reading& read) {
  const Placement& place = read.placement;
  origin = {.position = read.exact(), .angle = place.angle, .mirrored = place.mirrored};
  fraction = read.fraction;
}

void ChainState::follow_pin() {
  if (!rope || !rope->def.pin || rope->def.pin->fixed()) return;
  const std::optional<Anchor> pin = rope->def.pin;
  const std::optional<Anchor::Reading> read = read_pin(pin);
  if (rope && rope->def.pin && rope->def.pin->source() == pin->source()) set_pin(pin, read);
}

void ChainState::set_pin(std::optional<Anchor> pin, const std::optional<Anchor::Reading>& read) {
  rope->def.pin = read ? std::move(pin) : std::nullopt;
  rope->pin = read ? std::optional(read->exact()) : std::nullopt;
  tip_fraction = read ? std::optional(read->fraction) : std::nullopt;
}

// The last link goes wholly with the tip, and those before it share the difference.
double ChainState::tip_share(std::size_t index) const {
  return std::min(static_cast<double>(index) / std::max(static_cast<double>(bones.size()) - 1, 1.0), 1.0);
}

Point ChainState::fraction_at(std::size_t index) const {
  Point sum;
  double from_root = 1;
  for (const ChainState* chain = this;; chain = chain->parent_chain()) {
    if (chain->tip_fraction) {
      const double share = chain->tip_share(index);
      sum += *chain->tip_fraction * (from_root * share);
      from_root *= 1 - share;
    }
    if (!chain->parent) return sum + chain->fraction * from_root;
    index = chain->parent->index;
  }
}

}  // namespace chains

Placement Joint::placement() const { return state_->placement(); }
std::size_t Joint::index() const { return state_->index; }
bool Joint::vanished() const { return state_->vanished(); }
Anchor Joint::anchor() const { return Anchor(std::shared_ptr<const Anchor::Source>(state_)); }

// A joint becomes a parent, not an anchor, so that a deep skeleton is walked without recursion.
void Chain::attach(const Root& at, Point offset) {
  ChainState& chain = *state_;
  check("offset", offset);
  Anchor anchor = at.offset(offset);
  if (const auto* joint = dynamic_cast<const JointState*>(anchor.source())) {
    check("offset", anchor.offset());
    // Only a chain whose joints are in use can be anyone's ancestor.
    for (const ChainState* up = joint->chain.get(); up != nullptr && !chain.joint_states.empty();
         up = up->parent_chain()) {
      if (up == &chain)
        throw InvalidArgument("a chain cannot be attached to itself or to its own descendant");
    }
    chain.parent = joint->chain->joint_states[joint->index].lock();
    chain.offset = anchor.offset();
    chain.anchor = {};
  } else {
    chain.set_origin(checked_reading(anchor, "at"));
    chain.anchor = std::move(anchor);
    chain.parent.reset();
    chain.offset = {};
  }
  if (std::exchange(chain.loose, false)) chain.life.reset();
}

Root Chain::attachment() const {
  const ChainState& chain = *state_;
  if (chain.parent) return Joint(chain.parent).anchor().offset(chain.offset);
  return chain.loose ? Anchor(chain.origin) : chain.anchor;
}

Placement Chain::mount() const {
  state_->follow_anchor();
  return state_->root();
}

void Chain::pin(std::optional<Anchor> pin) {
  const std::optional<Anchor::Reading> read = read_pin(pin);
  if (!state_->rope) throw InvalidArgument("only a rope can be pinned: call rope first");
  state_->set_pin(std::move(pin), read);
}

std::optional<Anchor> Chain::pinned_to() const { return state_->rope ? state_->rope->def.pin : std::nullopt; }

// Letting go frees a rope whose pin is a joint that is rooted on the rope itself.
void Chain::vanish() {
  state_->gone = true;
  if (state_->rope) state_->set_pin({}, {});
}

bool Chain::vanished() const { return state_->vanished(); }

}  // namespace kagari
