#include "kagari/scene/thing.hpp"

#include "kagari/core/error.hpp"

namespace kagari {

Thing::Thing(Thing&& other) noexcept : address_(std::move(other.address_)), vanished_(other.vanished_) {
  if (address_) *address_ = this;
}

Thing& Thing::operator=(const Thing& other) {
  if (this != &other) vanished_ = other.vanished_;
  return *this;
}

Thing::~Thing() {
  if (address_) *address_ = nullptr;
}

Scene& Thing::scene() const {
  if (scene_ == nullptr) throw Error("this thing is in no scene: use its scene from `setup` on");
  return *scene_;
}

std::shared_ptr<Thing* const> Thing::address() const {
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): only those given a mutable thing write to it.
  if (!address_) address_ = std::make_shared<Thing*>(const_cast<Thing*>(this));
  return address_;
}

Owner::Owner(const Thing& thing)
    : gone_([address = thing.address()] { return *address == nullptr || (*address)->vanished(); }) {}

}  // namespace kagari
