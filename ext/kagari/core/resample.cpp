// Internal::Spread.resample.
#include "kagari/core/resample.hpp"

#include "ruby/modules.hpp"
#include "ruby/values.hpp"

namespace kagari::rb {
namespace {

VALUE resample_values(VALUE /*self*/, VALUE places, VALUE values, VALUE count) {
  const int size = to_int(count);
  if (size < 0) raise(rb_eArgError, "count must not be negative");
  expect_array(values);
  std::vector<Keyframe> keys;
  for (long i = 0; i < RARRAY_LEN(expect_array(places)); ++i)
    keys.push_back({to_double(rb_ary_entry(places, i)), to_double(rb_ary_entry(values, i))});
  const VALUE array = make_array();
  for (const double value : resample(keys, size)) push(array, from_double(value));
  return array;
}

void define_resample() { define_singleton_method<resample_values>(internal_module("Spread"), "resample"); }

const Registration registration(define_resample);

}  // namespace
}  // namespace kagari::rb
