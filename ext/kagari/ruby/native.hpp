#pragma once

#include <cstddef>
#include <memory>

#include "ruby/modules.hpp"
#include "ruby/values.hpp"

namespace kagari::rb {

/// Puts a T inside each instance of a Ruby class. T is default-constructed on allocation, so it must be safe
/// to use without `initialize`. It has `static constexpr const char* ruby_name`, and, if it holds Ruby
/// objects, `void mark() const`, which calls rb_gc_mark on each. Its destructor must not call Ruby.
/// A `HeldMemory memory` in it counts toward its size.
template <typename T>
class Native {
 public:
  static void bind(VALUE ruby_class) {
    class_ = ruby_class;
    rb_gc_register_mark_object(ruby_class);
    rb_define_alloc_func(ruby_class, [](VALUE of) { return detail::guard([&] { return create(of); }); });
  }

  /// A new instance, not yet initialised.
  static VALUE create(VALUE of = class_) {
    const VALUE object = protect([&] { return rb_data_typed_object_wrap(of, nullptr, &type_); });
    RTYPEDDATA_DATA(object) = new T();
    return object;
  }

  /// Null unless `object` holds a T.
  static T* find(VALUE object) {
    const bool matches =
        RB_TYPE_P(object, T_DATA) && RTYPEDDATA_P(object) && RTYPEDDATA_TYPE(object) == &type_;
    return matches ? static_cast<T*>(RTYPEDDATA_DATA(object)) : nullptr;
  }

  /// TypeError unless `object` holds a T. The reference lasts as long as the object.
  static T& get(VALUE object) {
    T* found = find(object);
    if (found == nullptr) raise_wrong_type(object, T::ruby_name);
    return *found;
  }

 private:
  static void mark(void* data) {
    if constexpr (requires(const T& value) { value.mark(); }) static_cast<const T*>(data)->mark();
  }
  static void destroy(void* data) { delete static_cast<T*>(data); }
  static std::size_t size([[maybe_unused]] const void* data) {
    if constexpr (requires(const T& value) { value.memory.bytes(); }) {
      return sizeof(T) + static_cast<const T*>(data)->memory.bytes();
    }
    return sizeof(T);
  }

  static inline VALUE class_ = Qnil;
  static inline const rb_data_type_t type_{.wrap_struct_name = T::ruby_name,
                                           .function = {.dmark = mark, .dfree = destroy, .dsize = size},
                                           .flags = RUBY_TYPED_FREE_IMMEDIATELY};
};

/// Tells Ruby's collector about memory that an object holds, so that garbage is collected in time.
class HeldMemory {
 public:
  HeldMemory() = default;
  ~HeldMemory() { rb_gc_adjust_memory_usage(-static_cast<ssize_t>(bytes_)); }
  HeldMemory(const HeldMemory&) = delete;
  HeldMemory& operator=(const HeldMemory&) = delete;

  [[nodiscard]] std::size_t bytes() const { return bytes_; }

  /// Growing may run the collector.
  void set(std::size_t bytes) {
    const ssize_t growth = static_cast<ssize_t>(bytes) - static_cast<ssize_t>(bytes_);
    bytes_ = bytes;
    rb_gc_adjust_memory_usage(growth);
    // The collector weighs what it has been told only when Ruby itself allocates.
    if (growth > 0) protect([] { ruby_xfree(ruby_xmalloc(1)); });
  }

 private:
  std::size_t bytes_ = 0;
};

/// DXRubyError, as for any use of a disposed object.
[[noreturn]] inline void raise_disposed() { raise(dxruby_error(), "disposed object"); }

}  // namespace kagari::rb
