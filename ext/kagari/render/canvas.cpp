// RenderTarget, and the settings that it shares with Window.
#include <ruby.h>
#undef truncate  // A macro on Windows, which would rename DrawList's function.

#include "render/canvas.hpp"

#include "image/image.hpp"

namespace kagari::rb {
namespace {

constexpr int point_filter = 1;
constexpr int linear_filter = 2;

struct Target {
  static constexpr const char* ruby_name = "DXRuby::RenderTarget";

  Canvas canvas{1, 1};
  bool usable = false;
  bool rendered = false;
  // As the program gave them, since several codes mean linear.
  int min_filter = linear_filter;
  int mag_filter = linear_filter;
  HeldMemory memory;

  void resize(int width, int height) {
    canvas.resize(width, height);
    rendered = false;
    memory.set(sizeof(Color) * width * height);
  }
  void render() {
    canvas.render();
    rendered = true;
  }
};

VALUE window_module = Qnil;
bool screen_is_open = false;
bool (*before_reading)(VALUE, bool) = [](VALUE /*target*/, bool rendering) { return rendering; };

// Never destroyed: Ruby has gone by the time that static objects are.
Target& window_target() {
  static Target& target = *new Target{.canvas = Canvas(640, 480), .usable = true};
  return target;
}

bool is_window(VALUE value) { return NIL_P(value) || value == window_module; }

Target& target_of(VALUE self) {
  if (is_window(self)) return window_target();
  Target& target = Native<Target>::get(self);
  if (!target.usable) raise_disposed();
  return target;
}

VALUE initialize(VALUE self, Args args) {
  args.expect(2, 3);
  const int width = to_int(args[0]);
  const int height = to_int(args[1]);
  const Color background = NIL_P(args[2]) ? colors::clear : to_color(args[2]);
  Target& target = Native<Target>::get(self);
  target.canvas.background = background;
  target.resize(width, height);
  target.usable = true;
  return self;
}

VALUE initialize_copy(VALUE self, VALUE original) {
  Target& source = target_of(original);
  Target& target = Native<Target>::get(self);
  if (&source == &target) return self;
  target.resize(source.canvas.width(), source.canvas.height());
  target.canvas.background = source.canvas.background;
  target.canvas.filters = source.canvas.filters;
  target.min_filter = source.min_filter;
  target.mag_filter = source.mag_filter;
  target.canvas.view = {};
  target.canvas.draw(source.canvas.image(), Vec2{}, {.blend = blends::none});
  target.render();
  target.canvas.view = {source.canvas.view.origin};
  target.usable = true;
  return self;
}

VALUE dispose(VALUE self) {
  Target& target = target_of(self);
  target.resize(1, 1);
  target.usable = false;
  return Qnil;
}

VALUE is_disposed(VALUE self) { return from_bool(!Native<Target>::get(self).usable); }
VALUE width(VALUE self) { return from_int(target_of(self).canvas.width()); }
VALUE height(VALUE self) { return from_int(target_of(self).canvas.height()); }

VALUE resize(VALUE self, VALUE new_width, VALUE new_height) {
  const int columns = to_int(new_width);
  const int rows = to_int(new_height);
  target_of(self).resize(columns, rows);
  return self;
}

VALUE update(VALUE self) {
  target_of(self);
  before_reading(self, true);
  target_of(self).render();
  return self;
}

VALUE clear(VALUE self) {
  target_of(self).canvas.clear();
  return self;
}

VALUE to_image(VALUE self) { return wrap_image(source_from(self).copy()); }

VALUE bgcolor(VALUE self) {
  const Color color = target_of(self).canvas.background;
  if (!is_window(self)) return from_color(color);
  return make_array({from_int(color.red()), from_int(color.green()), from_int(color.blue())});
}

VALUE set_bgcolor(VALUE self, VALUE value) {
  const Color color = to_color(value);
  target_of(self).canvas.background = is_window(self) ? color.with_alpha(255) : color;
  return value;
}

template <float Vec2::*Axis>
VALUE origin(VALUE self) {
  const double value = target_of(self).canvas.view.origin.*Axis;
  return protect([&] { return LL2NUM(static_cast<long long>(value)); });
}

template <float Vec2::*Axis>
VALUE set_origin(VALUE self, VALUE value) {
  const int whole = to_int(value);
  target_of(self).canvas.view.origin.*Axis = static_cast<float>(whole);
  return value;
}

template <int Target::*Code>
VALUE filter(VALUE self) {
  return from_int(target_of(self).*Code);
}

template <int Target::*Code, Filter Filters::*Setting>
VALUE set_filter(VALUE self, VALUE value) {
  const int code = to_int(value);
  Target& target = target_of(self);
  target.*Code = code;
  target.canvas.filters.*Setting = code <= point_filter ? Filter::point : Filter::linear;
  return value;
}

VALUE decide(VALUE self) {
  target_of(self).canvas.decide();
  return self;
}

VALUE discard(VALUE self) {
  target_of(self).canvas.discard();
  return self;
}

VALUE seal(VALUE /*self*/) {
  target_of(Qnil).canvas.start_layer();
  return Qnil;
}

// Narrows the clip to a rectangle for as long as the block runs.
VALUE clip(VALUE /*self*/, VALUE target, VALUE x, VALUE y, VALUE width, VALUE height) {
  const Rect area{to_int(x), to_int(y), to_int(width), to_int(height)};
  std::optional<Rect>& clip = target_of(target).canvas.view.clip;
  const std::optional<Rect> outer =
      std::exchange(clip, intersection(area, clip.value_or(Command::unclipped)));
  try {
    const VALUE result = protect([] { return rb_yield_values(0); });
    clip = outer;
    return result;
  } catch (...) {
    clip = outer;
    throw;
  }
}

VALUE queue_size(VALUE /*self*/, VALUE target) {
  return from_int(static_cast<int>(target_of(target).canvas.queue().size()));
}

void define_canvas() {
  window_module = dxruby_module("Window");

  const VALUE render_target = dxruby_class("RenderTarget");
  Native<Target>::bind(render_target);
  define_method<initialize>(render_target, "initialize");
  define_method<initialize_copy>(render_target, "initialize_copy");
  define_method<dispose>(render_target, "dispose");
  define_method<is_disposed>(render_target, "disposed?");
  define_method<width>(render_target, "width");
  define_method<height>(render_target, "height");
  define_method<resize>(render_target, "resize");
  define_method<update>(render_target, "update");
  define_method<clear>(render_target, "clear");
  define_method<to_image>(render_target, "to_image");

  define_canvas_method<bgcolor>("bgcolor");
  define_canvas_method<set_bgcolor>("bgcolor=");
  define_canvas_method<origin<&Vec2::x>>("ox");
  define_canvas_method<origin<&Vec2::y>>("oy");
  define_canvas_method<set_origin<&Vec2::x>>("ox=");
  define_canvas_method<set_origin<&Vec2::y>>("oy=");
  define_canvas_method<filter<&Target::min_filter>>("min_filter");
  define_canvas_method<filter<&Target::mag_filter>>("mag_filter");
  define_canvas_method<set_filter<&Target::min_filter, &Filters::min>>("min_filter=");
  define_canvas_method<set_filter<&Target::mag_filter, &Filters::mag>>("mag_filter=");
  define_canvas_method<decide>("decide");
  define_canvas_method<discard>("discard");

  const VALUE internal = internal_module("Screen");
  define_singleton_method<seal>(internal, "seal");
  define_singleton_method<clip>(internal, "clip");
  define_singleton_method<queue_size>(internal, "queue_size");
}

const Registration registration(define_canvas);

}  // namespace

Canvas& screen() { return window_target().canvas; }

void open_screen() { screen_is_open = true; }

Canvas& canvas_from(VALUE target) {
  Target& found = target_of(target);
  if (!screen_is_open && &found == &window_target()) {
    raise(dxruby_error(), "the window is not shown yet: draw inside Window.loop, or after Window.create");
  }
  return found.canvas;
}

Canvas& sprite_canvas_from(VALUE target) { return target_of(target).canvas; }

bool is_render_target(VALUE value) { return Native<Target>::find(value) != nullptr; }

void before_reading_target(bool (*hook)(VALUE, bool)) { before_reading = hook; }

Image source_from(VALUE source) {
  if (!is_render_target(source)) return image_from(source);
  const Target& target = target_of(source);
  if (before_reading(source, target.canvas.queue().size() > 0 || !target.rendered))
    target_of(source).render();
  return target_of(source).canvas.image();
}

Image texture_from(VALUE source) {
  return is_render_target(source) ? target_of(source).canvas.image() : image_from(source);
}

}  // namespace kagari::rb
