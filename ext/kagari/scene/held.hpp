#pragma once

#include <memory>
#include <utility>

#include "ruby/native.hpp"
#include "ruby/private_method.hpp"

namespace kagari::rb {

/// A Ruby object that engine code holds, in a callback or a list where no `mark` could find it. It is linked
/// into a ring, all of which lives as long as the Ruby object that marks the ring's first link.
///
/// Keep it on the heap: a Fiber's stack can be freed without being unwound.
class Held {
 public:
  /// The first link of a ring.
  Held() = default;
  Held(Held& ring, VALUE value) : value_(value), previous_(&ring), next_(ring.next_) {
    previous_->next_ = next_->previous_ = this;
  }
  ~Held() {
    previous_->next_ = next_;
    next_->previous_ = previous_;
  }
  Held(const Held&) = delete;
  Held& operator=(const Held&) = delete;

  [[nodiscard]] VALUE value() const { return value_; }

  void mark_ring() const {
    for (const Held* link = next_; link != this; link = link->next_) rb_gc_mark(link->value_);
  }

  [[nodiscard]] std::shared_ptr<const Held> hold(VALUE value) { return std::make_shared<Held>(*this, value); }

  /// A handle to the native part of `object`, which keeps `object` alive too.
  template <class T>
  [[nodiscard]] std::shared_ptr<T> hold(VALUE object, std::shared_ptr<T> native) {
    T* const pointer = native.get();
    return {std::make_shared<std::pair<std::shared_ptr<const Held>, std::shared_ptr<T>>>(hold(object),
                                                                                         std::move(native)),
            pointer};
  }

 private:
  VALUE value_ = Qnil;
  Held* previous_ = this;
  Held* next_ = this;
};

/// DXRubyError, for an object that `allocate` made and `initialize` never saw.
[[noreturn]] inline void raise_uninitialized(VALUE object) {
  raise(dxruby_error(), std::string("this ") + rb_obj_classname(object) + " was never initialized");
}

}  // namespace kagari::rb
