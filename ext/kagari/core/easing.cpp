// Internal::Easing, which stands in wherever a Proc from time to progress would.
#include "kagari/core/easing.hpp"

#include "ruby/modules.hpp"
#include "ruby/native.hpp"

namespace kagari::rb {
namespace {

struct RubyEasing {
  static constexpr const char* ruby_name = "Kagari::Internal::Easing";

  Easing easing;
};

VALUE initialize(VALUE self, VALUE name) {
  Native<RubyEasing>::get(self).easing = Easing::named(to_name(name));
  return self;
}

VALUE progress(VALUE self, VALUE time) {
  return from_double(Native<RubyEasing>::get(self).easing(to_double(time)));
}

void define_easing() {
  const VALUE easing = internal_class("Easing");
  Native<RubyEasing>::bind(easing);
  define_method<initialize>(easing, "initialize");
  define_method<progress>(easing, "call");
}

const Registration registration(define_easing);

}  // namespace
}  // namespace kagari::rb
