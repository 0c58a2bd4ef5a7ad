#pragma once

#include <memory>

#include "kagari/render/canvas.hpp"
#include "render/shader.hpp"
#include "ruby/native.hpp"

namespace kagari::rb {

/// The window's own canvas. It exists from the start, at 640x480.
Canvas& screen();
/// Drawing on the screen raises DXRubyError until this is called, when the window is first shown.
void open_screen();

/// The canvas of a RenderTarget, or for nil or Window, the screen. The reference lasts as long as the Ruby
/// object, even if that is then disposed.
Canvas& canvas_from(VALUE target);
/// The same, but as for a Sprite, it is no error that the window is not shown yet.
Canvas& sprite_canvas_from(VALUE target);
bool is_render_target(VALUE value);

/// `hook` may queue more on a RenderTarget that is about to be read, and run Ruby code. It is told whether
/// the target is going to be rendered, and returns whether it must be.
void before_reading_target(bool (*hook)(VALUE target, bool rendering));

/// The pixels of an Image or a RenderTarget, whose queue is rendered first. That may run Ruby code.
Image source_from(VALUE source);
/// The same without rendering: for a size, or a shader's texture.
Image texture_from(VALUE source);

/// DXRuby's reading of `blend:`, where anything unknown means the default.
Blend blend_from(VALUE name);

/// What Window.draw_ex and Sprite#draw take. Each is a Ruby value, and nil means the default.
struct DrawOptions {
  VALUE angle = Qnil;
  VALUE scale_x = Qnil;
  VALUE scale_y = Qnil;
  VALUE center_x = Qnil;
  VALUE center_y = Qnil;
  VALUE alpha = Qnil;
  VALUE blend = Qnil;
  VALUE z = Qnil;
  VALUE shader = Qnil;
  VALUE offset_sync = Qnil;

  /// From a Hash or nil, with the old spellings such as `scalex:`.
  static DrawOptions from(VALUE hash);
};

/// Queues an image as Window.draw_ex does, on the canvas that sprite_canvas_from finds.
void draw_ex(VALUE target, float x, float y, const Image& image, const DrawOptions& options);

/// Defines a method on both Window and RenderTarget; it finds its canvas with canvas_from(self).
template <auto Function>
void define_canvas_method(const char* name) {
  define_singleton_method<Function>(dxruby_module("Window"), name);
  define_method<Function>(dxruby_class("RenderTarget"), name);
}

}  // namespace kagari::rb
