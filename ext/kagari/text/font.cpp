#include "text/font.hpp"

#include <algorithm>
#include <optional>

namespace kagari::rb {
namespace {

struct RubyFont {
  static constexpr const char* ruby_name = "DXRuby::Font";

  std::optional<Font> font;
  // What the program passed, which the getters return.
  VALUE size = Qnil;
  VALUE fontname = Qnil;
  VALUE weight = Qnil;
  VALUE italic = Qnil;
  VALUE auto_fitting = Qnil;

  void mark() const {
    for (const VALUE value : {size, fontname, weight, italic, auto_fitting}) rb_gc_mark(value);
  }
};

VALUE font_info_class = Qnil;

RubyFont& living(VALUE self) {
  RubyFont& font = Native<RubyFont>::get(self);
  if (!font.font) raise_disposed();
  return font;
}

int weight_from(VALUE weight) {
  if (weight == Qtrue) return 1000;
  return RTEST(weight) ? to_int(weight) : 400;
}

// To Windows, a negative height is that of the em, and 0 asks for its usual size.
void set_size(FontDef& def, int size, bool auto_fitting) {
  constexpr int usual_size = 18;
  def.size = size == 0 ? usual_size : std::abs(std::max(size, -INT_MAX));
  def.size_is_em = auto_fitting != (size < 0);
}

VALUE initialize(VALUE self, Args args) {
  static const VALUE weight_key = symbol("weight");
  static const VALUE italic_key = symbol("italic");
  static const VALUE auto_fitting_key = symbol("auto_fitting");
  args.expect(1, 3);
  const int size = to_int(args[0]);
  const Options options(args[2]);
  RubyFont made{.size = from_int(size),
                .fontname = args[1],
                .weight = options[weight_key],
                .italic = options[italic_key],
                .auto_fitting = options[auto_fitting_key]};
  FontDef def{.family = NIL_P(made.fontname) ? "" : to_utf8(made.fontname),
              .weight = weight_from(made.weight),
              .italic = RTEST(made.italic)};
  set_size(def, size, RTEST(made.auto_fitting));
  made.font.emplace(def);
  Native<RubyFont>::get(self) = made;
  return self;
}

VALUE initialize_copy(VALUE self, VALUE original) {
  Native<RubyFont>::get(self) = living(original);
  return self;
}

VALUE dispose(VALUE self) {
  living(self) = {};
  return Qnil;
}

VALUE is_disposed(VALUE self) { return from_bool(!Native<RubyFont>::get(self).font); }

template <VALUE RubyFont::*Field>
VALUE passed(VALUE self) {
  return living(self).*Field;
}

// In the program's encoding, so that a Shift_JIS script can join it to its own text.
VALUE from_family(const std::string& family) {
  const VALUE text = from_utf8(family);
  return protect([&] { return rb_str_export(text); });
}

VALUE name(VALUE self) { return from_family(font_from(self).family()); }

VALUE get_width(VALUE self, VALUE string) {
  const std::string text = to_utf8(string);
  const long long width = font_from(self).width(text);
  return protect([&] { return LL2NUM(width); });
}

VALUE info(VALUE self, VALUE string) {
  const std::string text = to_utf8(string);
  const Font font = font_from(self);
  const GlyphMetrics glyph = font.metrics(text);
  return call(font_info_class, rb_intern("new"), from_int(glyph.width), from_int(glyph.height),
              from_int(glyph.advance), from_int(glyph.left), from_int(glyph.top), from_int(font.ascent()),
              from_int(font.descent()));
}

VALUE install(VALUE /*self*/, VALUE path) {
  const VALUE names = make_array();
  for (const std::string& family : install_font(to_path(path))) push(names, from_family(family));
  return names;
}

VALUE japanese_font(VALUE /*self*/) { return from_utf8(japanese_font_family()); }

void define_font() {
  const VALUE font = dxruby_class("Font");
  Native<RubyFont>::bind(font);
  define_method<initialize>(font, "initialize");
  define_method<initialize_copy>(font, "initialize_copy");
  define_method<dispose>(font, "dispose");
  define_method<is_disposed>(font, "disposed?");
  define_method<passed<&RubyFont::size>>(font, "size");
  define_method<passed<&RubyFont::fontname>>(font, "fontname");
  define_method<passed<&RubyFont::weight>>(font, "weight");
  define_method<passed<&RubyFont::italic>>(font, "italic");
  define_method<passed<&RubyFont::auto_fitting>>(font, "auto_fitting");
  define_method<name>(font, "name");
  define_method<get_width>(font, "get_width");
  define_method<info>(font, "info");
  define_singleton_method<install>(font, "install");
  define_singleton_method<japanese_font>(internal_module("Text"), "japanese_font");

  font_info_class =
      rb_struct_define_under(font, "FontInfo", "gm_blackbox_x", "gm_blackbox_y", "gm_cellinc_x",
                             "gmpt_glyphorigin_x", "gmpt_glyphorigin_y", "tm_ascent", "tm_descent", nullptr);
  rb_gc_register_mark_object(font_info_class);
}

const Registration registration(define_font);

}  // namespace

Font font_from(VALUE value) {
  const std::optional<Font>& font = Native<RubyFont>::get(value).font;
  if (!font) raise_disposed();
  return *font;
}

}  // namespace kagari::rb
