// Compares two frames for the test helper.
#include <algorithm>
#include <cstdlib>

#include "image/image.hpp"
#include "ruby/modules.hpp"

namespace kagari::rb {
namespace {

int distance(Color a, Color b) {
  return std::max(
      {std::abs(a.red() - b.red()), std::abs(a.green() - b.green()), std::abs(a.blue() - b.blue())});
}

Color dimmed(Color color) {
  const int grey = (color.red() + color.green() + color.blue()) / 9;
  return Color::from_rgb(grey, grey, grey);
}

/// How many pixels differ by more than the tolerance, and a picture with those in magenta.
VALUE difference(VALUE /*self*/, VALUE first, VALUE second, VALUE allowed) {
  const int tolerance = to_int(allowed);
  const Image expected = image_from(first);
  const Image actual = image_from(second);
  Image picture(expected.width(), expected.height());
  int count = 0;
  for (int y = 0; y < picture.height(); ++y) {
    for (int x = 0; x < picture.width(); ++x) {
      const bool differs = distance(expected.pixel(x, y), actual.pixel(x, y)) > tolerance;
      picture.set_pixel(x, y, differs ? Color::from_rgb(255, 0, 255) : dimmed(expected.pixel(x, y)));
      count += differs ? 1 : 0;
    }
  }
  return make_array({from_int(count), wrap_image(picture)});
}

void define_image_difference() {
  define_singleton_method<difference>(internal_module("Images"), "difference");
}

const Registration registration(define_image_difference);

}  // namespace
}  // namespace kagari::rb
