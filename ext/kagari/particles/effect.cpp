// Kagari::Effect. Its keywords are sorted out in lib/kagari/effect.rb.
#include "particles/effect.hpp"

#include <optional>
#include <utility>

#include "particles/description/parameters.hpp"
#include "particles/world.hpp"
#include "render/canvas.hpp"

namespace kagari::rb {
namespace {

using particles::BadValue;

struct Description {
  static constexpr const char* ruby_name = "Kagari::Effect";

  std::optional<Effect> effect;
  HeldMemory memory;
};

VALUE fill(VALUE self, Effect effect, std::size_t new_pixels = 0) {
  expect_unfrozen(self);
  Description& description = Native<Description>::get(self);
  description.effect = std::move(effect);
  // Each pixel is held as given, and again with a border.
  description.memory.set(2 * sizeof(Color) * new_pixels);
  return protect([&] { return rb_obj_freeze(self); });
}

VALUE describe(VALUE self, VALUE base, VALUE changes) {
  const particles::Value table = parameters_from(changes);
  particles::Source source;
  try {
    Effect effect = changed(NIL_P(base) ? EffectDef{} : effect_from(base).def(), table, source);
    return fill(self, std::move(effect), source.image_pixels);
  } catch (const BadValue& error) {
    raise(error.fault() == BadValue::Fault::type ? rb_eTypeError : rb_eArgError, error.what());
  }
}

VALUE initialize_copy(VALUE self, VALUE original) {
  return self == original ? self : fill(self, effect_from(original));
}

VALUE preset(VALUE /*self*/, VALUE name) { return wrap_effect(Effect::preset(to_name(name))); }

VALUE array_of(const std::vector<std::string>& texts) {
  const VALUE array = make_array();
  for (const std::string& text : texts) push(array, from_utf8(text));
  return array;
}

VALUE preset_names(VALUE /*self*/) { return array_of(Effect::preset_names()); }
VALUE parameter_names(VALUE /*self*/) { return array_of(particles::parameter_names()); }
VALUE warnings(VALUE self) { return array_of(effect_from(self).warnings()); }

VALUE load(VALUE /*self*/, VALUE path, VALUE y_axis, VALUE image) {
  using YAxis = EffectFileOptions::YAxis;
  const std::string file = to_path(path);
  EffectFileOptions options;
  if (!NIL_P(y_axis)) options.y_axis = to_name(y_axis) == "up" ? YAxis::up : YAxis::down;
  if (!NIL_P(image)) options.image = source_from(image);
  return wrap_effect(Effect::load(file, options));
}

VALUE save(VALUE self, VALUE path) {
  const std::string file = to_path(path);
  effect_from(self).save(file);
  return self;
}

VALUE to_h(VALUE self) { return ruby_value_of(particles::describe(effect_from(self).def())); }

VALUE parameter(VALUE self, VALUE name) {
  const std::size_t index =
      choose(particles::Value::of_text(to_name(name)), particles::parameter_names(), "parameter");
  return ruby_value_of(particles::describe(effect_from(self).def(), index));
}

VALUE equal(VALUE self, VALUE other) {
  return from_bool(is_effect(other) && effect_from(self) == effect_from(other));
}

// Reloading is the one thing that changes an Effect.
VALUE replace(VALUE /*self*/, VALUE old, VALUE fresh, VALUE worlds) {
  const Effect before = effect_from(old);
  const Effect after = effect_from(fresh);
  for (long i = 0; i < RARRAY_LEN(expect_array(worlds)); ++i)
    Native<Stage>::get(RARRAY_AREF(worlds, i)).world.replace(before, after);
  Native<Description>::get(old).effect = after;
  return old;
}

void define_effect() {
  const VALUE effect = kagari_class("Effect");
  Native<Description>::bind(effect);
  define_method<describe>(effect, "describe");
  define_method<initialize_copy>(effect, "initialize_copy");
  define_method<save>(effect, "save");
  define_method<warnings>(effect, "warnings");
  define_method<to_h>(effect, "to_h");
  define_method<parameter>(effect, "[]");
  define_method<equal>(effect, "==");
  define_method<equal>(effect, "eql?");

  const VALUE internal = internal_module("Effects");
  define_singleton_method<preset>(internal, "preset");
  define_singleton_method<preset_names>(internal, "preset_names");
  define_singleton_method<parameter_names>(internal, "parameter_names");
  define_singleton_method<load>(internal, "load");
  define_singleton_method<replace>(internal, "replace_in");
}

const Registration registration(define_effect);

}  // namespace

bool is_effect(VALUE value) { return Native<Description>::find(value) != nullptr; }

Effect effect_from(VALUE value) {
  const std::optional<Effect>& effect = Native<Description>::get(value).effect;
  if (!effect) raise(dxruby_error(), "uninitialized Effect");
  return *effect;
}

VALUE wrap_effect(Effect effect) {
  const Rect picture = effect.def().image.image.bounds();
  return fill(Native<Description>::create(), std::move(effect),
              static_cast<std::size_t>(picture.width) * picture.height);
}

}  // namespace kagari::rb
