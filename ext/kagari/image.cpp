#include "image.hpp"

namespace kagari::rb {
namespace {

struct RubyImage {
  static constexpr const char* ruby_name = "DXRuby::Image";
  Image image;
};

void define_image() { Native<RubyImage>::bind(dxruby_class("Image")); }

const Registration registration(define_image);

}  // namespace

bool is_image(VALUE value) { return Native<RubyImage>::find(value) != nullptr; }

Image image_from(VALUE value) {
  const Image& image = Native<RubyImage>::get(value).image;
  if (!image) raise_disposed();
  return image;
}

VALUE wrap_image(Image image) {
  const VALUE object = Native<RubyImage>::create();
  Native<RubyImage>::get(object).image = std::move(image);
  return object;
}

}  // namespace kagari::rb
