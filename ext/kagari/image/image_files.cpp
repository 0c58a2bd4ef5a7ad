// Image: loading and saving.
#include "image/image.hpp"

namespace kagari::rb {
namespace {

VALUE load(VALUE /*self*/, Args args) {
  args.expect(1, 5);
  const std::string path = to_path(args[0]);
  // With no x, DXRuby does not look at the rest.
  return wrap_image(load_image(path, NIL_P(args[1]) ? ImagePart{} : part_from(args, 1)));
}

VALUE load_tiles(VALUE /*self*/, Args args) {
  args.expect(3, 4);
  const int columns = to_int(args[1]);
  const int rows = to_int(args[2]);
  return wrap_tiles(load_image(to_path(args[0])), columns, rows, args.size() < 4 || RTEST(args[3]));
}

VALUE load_from_memory(VALUE /*self*/, VALUE bytes) { return wrap_image(decode_image(to_bytes(bytes))); }

VALUE save(VALUE self, Args args) {
  args.expect(1, 2);
  const std::string path = to_path(args[0]);
  const std::optional<ImageFormat> format = image_format_from(args[1]);
  save_image(borrow_image(self), path, format);
  return self;
}

void define_image_files() {
  const VALUE image = dxruby_class("Image");
  define_singleton_method<load>(image, "load");
  for (const char* name : {"load_tiles", "load_to_array"}) define_singleton_method<load_tiles>(image, name);
  for (const char* name : {"load_from_file_in_memory", "load_from_memory"})
    define_singleton_method<load_from_memory>(image, name);
  define_method<save>(image, "save");
}

const Registration registration(define_image_files);

}  // namespace

std::optional<ImageFormat> image_format_from(VALUE code) {
  if (NIL_P(code)) return {};
  switch (to_int(code)) {
    case 0:
      return ImageFormat::bmp;
    case 1:
      return ImageFormat::jpeg;
    case 3:
      return ImageFormat::png;
    case 4:
      return ImageFormat::dds;
    default:
      raise(dxruby_error(),
            "the format must be FORMAT_PNG, FORMAT_JPEG, FORMAT_BMP or FORMAT_DDS, not " + inspect(code));
  }
}

}  // namespace kagari::rb
