#include <algorithm>
#include <cmath>
#include <string>

#include "chains/chain.hpp"
#include "image/image.hpp"
#include "kagari/core/error.hpp"
#include "render/canvas.hpp"
#include "render/shader.hpp"

namespace kagari::rb {
namespace {

void read(const std::string& field, VALUE value, LinkLook& link) {
  const bool given = !NIL_P(value);
  if (field == "image") {
    link.image = given ? image_from(value) : Image{};
  } else if (field == "pivot") {
    link.pivot = given ? std::optional(point_from(value, Qnil, "pivot")) : std::nullopt;
  } else if (field == "scale") {
    link.scale = given ? number_from(value, "scale") : 1;
  } else if (field == "width") {
    link.width = given ? std::optional(number_from(value, "width")) : std::nullopt;
  } else if (field == "color") {
    link.color = given ? std::optional(to_color(value)) : std::nullopt;
  } else {
    link.z = given ? static_cast<float>(number_from(value, "z")) : 0;
  }
}

/// Sets one field of every link's look.
VALUE set_links(VALUE self, VALUE name, VALUE values) {
  const std::string field = to_name(name);
  ChainLook look = chain_of(self).look();
  for (std::size_t i = 0; i < look.links.size(); ++i)
    read(field, rb_ary_entry(expect_array(values), static_cast<long>(i)), look.links[i]);
  editable_chain(self).set_look(std::move(look));
  return report_memory(self);
}

VALUE set_skin(VALUE self, VALUE skin) {
  ChainLook look = chain_of(self).look();
  look.skin = RTEST(skin) && skin != Qtrue ? image_from(skin) : Image{};
  if (!RTEST(skin)) look.skin.reset();
  editable_chain(self).set_look(std::move(look));
  report_memory(self);
  return skin;
}

VALUE snap(VALUE self) { return from_bool(chain_of(self).look().snap); }

VALUE set_snap(VALUE self, VALUE value) {
  ChainLook look = chain_of(self).look();
  look.snap = RTEST(value);
  editable_chain(self).set_look(std::move(look));
  return value;
}

ChainSwitches& editable_switches(VALUE self) {
  expect_unfrozen(self);
  return holder_of(self).switches;
}

VALUE target(VALUE self) { return holder_of(self).switches.target; }
VALUE shader(VALUE self) { return holder_of(self).switches.shader; }
VALUE blend(VALUE self) { return holder_of(self).switches.blend_name; }
VALUE alpha(VALUE self) { return from_int(holder_of(self).switches.alpha); }
VALUE visible(VALUE self) { return from_bool(holder_of(self).switches.visible); }

VALUE set_target(VALUE self, VALUE value) {
  if (!NIL_P(value) && !is_render_target(value) && value != dxruby_module("Window"))
    raise(rb_eTypeError, "target must be a RenderTarget or Window, not " + inspect(value));
  return editable_switches(self).target = value;
}

VALUE set_shader(VALUE self, VALUE value) {
  shading_from(value);
  return editable_switches(self).shader = value;
}

VALUE set_blend(VALUE self, VALUE name) {
  const std::optional<Blend> found = NIL_P(name) ? blends::alpha : blend_named(to_name(name));
  if (!found) {
    throw InvalidArgument("unknown blend " + inspect(name) +
                          "; expected one of :alpha, :add, :add2, :sub, :sub2, :none");
  }
  editable_switches(self).blend = *found;
  return editable_switches(self).blend_name = name;
}

VALUE set_alpha(VALUE self, VALUE value) {
  editable_switches(self).alpha = std::clamp(whole_from(value, "alpha"), 0, 255);
  return value;
}

VALUE set_visible(VALUE self, VALUE value) {
  editable_switches(self).visible = RTEST(value);
  return value;
}

VALUE draw(VALUE self) {
  const ChainSwitches& switches = holder_of(self).switches;
  if (!switches.visible || !chain_of(self).prepare_draw()) return self;
  Paint paint{.tint = colors::white.with_alpha(switches.alpha), .blend = switches.blend};
  if (!NIL_P(switches.shader)) paint.shading = shading_from(switches.shader);
  chain_of(self).draw_prepared(canvas_from(switches.target), std::move(paint));
  return self;
}

void define_look() {
  const VALUE chain = chain_class();
  define_private_method<set_links>(chain, "native_look");
  define_private_method<set_skin>(chain, "native_skin");
  define_method<snap>(chain, "snap");
  define_method<set_snap>(chain, "snap=");
  define_method<target>(chain, "target");
  define_method<set_target>(chain, "target=");
  define_method<shader>(chain, "shader");
  define_method<set_shader>(chain, "shader=");
  define_method<blend>(chain, "blend");
  define_method<set_blend>(chain, "blend=");
  define_method<alpha>(chain, "alpha");
  define_method<set_alpha>(chain, "alpha=");
  define_method<visible>(chain, "visible");
  define_method<set_visible>(chain, "visible=");
  define_method<draw>(chain, "draw");
}

const Registration registration(define_look);

}  // namespace
}  // namespace kagari::rb
