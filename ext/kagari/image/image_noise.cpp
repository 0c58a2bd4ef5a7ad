// Image: the Perlin noise functions.
#include <vector>

#include "kagari/image/noise.hpp"
#include "ruby/native.hpp"

namespace kagari::rb {
namespace {

PerlinNoise& noise() {
  static PerlinNoise current;
  return current;
}

PerlinNoise::Point point_from(Args args) {
  return {to_double(args[0]), to_double(args[1]), to_double(args[2])};
}

PerlinNoise::Period period_from(Args args, int first) {
  PerlinNoise::Period period = PerlinNoise::default_period;
  for (int axis = 0; axis < 3; ++axis) period[axis] = to_int(args[first + axis], period[axis]);
  return period;
}

VALUE plain(VALUE /*self*/, Args args) {
  args.expect(3, 6);
  return from_double(noise().at(point_from(args), period_from(args, 3)));
}

VALUE octaves(VALUE /*self*/, Args args) {
  args.expect(5, 8);
  return from_double(
      noise().octaves(point_from(args), to_int(args[3]), to_double(args[4]), period_from(args, 5)));
}

VALUE custom(VALUE /*self*/, Args args) {
  args.expect(4, 7);
  std::vector<PerlinNoise::Layer> layers(RARRAY_LEN(expect_array(args[3])));
  for (long i = 0; i < std::ssize(layers); ++i) {
    const VALUE pair = expect_array(rb_ary_entry(args[3], i));
    layers[i] = {to_double(rb_ary_entry(pair, 0)), to_double(rb_ary_entry(pair, 1))};
  }
  return from_double(noise().layered(point_from(args), layers, period_from(args, 4)));
}

// Takes the low bits of any Integer, since `hash` fits 32 bits only on Windows.
VALUE seed(VALUE /*self*/, VALUE number) {
  std::uint32_t bits = 0;
  protect([&] {
    rb_integer_pack(number, &bits, 1, sizeof bits, 0, INTEGER_PACK_NATIVE_BYTE_ORDER | INTEGER_PACK_2COMP);
  });
  noise() = PerlinNoise(bits);
  return Qnil;
}

void define_image_noise() {
  const VALUE image = dxruby_class("Image");
  define_singleton_method<plain>(image, "perlin_noise");
  define_singleton_method<octaves>(image, "octave_perlin_noise");
  define_singleton_method<custom>(image, "custom_perlin_noise");
  define_singleton_method<seed>(image, "perlin_seed");
}

const Registration registration(define_image_noise);

}  // namespace
}  // namespace kagari::rb
