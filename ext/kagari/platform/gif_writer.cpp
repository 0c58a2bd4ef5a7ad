#include "kagari/platform/gif_writer.hpp"

#include "image/image.hpp"

namespace kagari::rb {
namespace {

struct Gif {
  static constexpr const char* ruby_name = "GifWriter";

  std::unique_ptr<GifWriter> writer;
};

std::unique_ptr<GifWriter>& writer_of(VALUE self) {
  std::unique_ptr<GifWriter>& writer = Native<Gif>::get(self).writer;
  if (!writer) raise_disposed();
  return writer;
}

VALUE initialize(VALUE self, VALUE path) {
  auto writer = std::make_unique<GifWriter>(to_path(path));
  Native<Gif>::get(self).writer = std::move(writer);
  return self;
}

VALUE add(VALUE self, VALUE image, VALUE seconds) {
  const double length = to_double(seconds);
  writer_of(self)->add(image_from(image), length);
  return self;
}

VALUE finish(VALUE self) {
  std::exchange(writer_of(self), nullptr)->finish();
  return Qnil;
}

void define_gif_writer() {
  const VALUE gif_writer = internal_class("GifWriter");
  Native<Gif>::bind(gif_writer);
  define_method<initialize>(gif_writer, "initialize");
  define_method<add>(gif_writer, "add");
  define_method<finish>(gif_writer, "finish");
}

const Registration registration(define_gif_writer);

}  // namespace
}  // namespace kagari::rb
