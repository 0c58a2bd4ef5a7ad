// Kagari::Effect. Its keywords are sorted out in lib/kagari/effect.rb.
#include "particles/effect.hpp"

#include <optional>
#include <utility>

#include "kagari/particles/parameters.hpp"
#include "particles/emitter.hpp"
#include "particles/world.hpp"
#include "render/canvas.hpp"

namespace kagari::rb {
namespace {

VALUE fill(VALUE self, Effect effect) {
  expect_unfrozen(self);
  RubyEffect& state = Native<RubyEffect>::get(self);
  state.memory.set(state.effect.emplace(std::move(effect)).bytes());
  return protect([&] { return rb_obj_freeze(self); });
}

VALUE describe(VALUE self, VALUE base, VALUE changes) {
  const ParameterValue table = parameters_from(changes);
  try {
    return fill(self, NIL_P(base) ? effect_with(table) : effect_with(effect_from(base), table));
  } catch (const ParameterError& error) {
    raise(error.fault() == ParameterError::Fault::type ? rb_eTypeError : rb_eArgError, error.what());
  }
}

VALUE initialize_copy(VALUE self, VALUE original) {
  if (self == original) return self;
  fill(self, effect_from(original));
  Native<RubyEffect>::get(self).origin = Native<RubyEffect>::get(original).origin;
  return self;
}

VALUE preset(VALUE /*self*/, VALUE name) { return wrap_effect(Effect::preset(to_name(name))); }

VALUE array_of(const std::vector<std::string>& texts) {
  const VALUE array = make_array();
  for (const std::string& text : texts) push(array, from_utf8(text));
  return array;
}

VALUE preset_names(VALUE /*self*/) { return array_of(Effect::preset_names()); }
VALUE warnings(VALUE self) { return array_of(effect_from(self).warnings()); }

VALUE parameter_names(VALUE /*self*/) {
  const VALUE array = make_array();
  for (const EffectParameter& each : effect_parameters()) push(array, from_utf8(each.name));
  return array;
}

VALUE load(VALUE /*self*/, VALUE path, VALUE y_axis, VALUE image) {
  using YAxis = EffectFileOptions::YAxis;
  const std::string file = to_path(path);
  EffectFileOptions options;
  if (!NIL_P(y_axis)) options.y_axis = to_name(y_axis) == "up" ? YAxis::up : YAxis::down;
  if (!NIL_P(image)) options.image = source_from(image);
  std::vector<std::string> image_files;
  options.on_image_file = [&](const std::string& each) { image_files.push_back(each); };
  const VALUE effect = wrap_effect(Effect::load(file, options));
  Native<RubyEffect>::get(effect).image_files = std::move(image_files);
  return effect;
}

VALUE save(VALUE self, VALUE path) {
  const std::string file = to_path(path);
  effect_from(self).save(file);
  return self;
}

VALUE to_h(VALUE self) { return ruby_value_of(parameters_of(effect_from(self))); }

VALUE parameter(VALUE self, VALUE name) {
  const std::string text = to_name(name);
  return ruby_value_of(parameter_of(effect_from(self), text));
}

VALUE equal(VALUE self, VALUE other) {
  return from_bool(is_effect(other) && effect_from(self) == effect_from(other));
}

VALUE replace(VALUE /*self*/, VALUE old, VALUE fresh, VALUE worlds) {
  RubyEffect& state = Native<RubyEffect>::get(old);
  state.memory.set(state.effect.emplace(effect_from(fresh)).bytes());
  state.origin = Native<RubyEffect>::get(fresh).origin;
  ++state.reloads;
  for (long i = 0; i < RARRAY_LEN(expect_array(worlds)); ++i) {
    VALUE world = RARRAY_AREF(worlds, i);
    RubyWorld::each(world_state(world).emitters, [](RubyEmitter& emitter) {
      if (emitter.emitter().emitting()) emitter.take_reloaded_effect();
    });
    RB_GC_GUARD(world);
  }
  return old;
}

VALUE origin(VALUE /*self*/, VALUE effect) { return Native<RubyEffect>::get(effect).origin; }
VALUE set_origin(VALUE /*self*/, VALUE effect, VALUE value) {
  return Native<RubyEffect>::get(effect).origin = value;
}
VALUE image_files(VALUE /*self*/, VALUE effect) {
  return array_of(Native<RubyEffect>::get(effect).image_files);
}

void define_effect() {
  const VALUE effect = kagari_class("Effect");
  Native<RubyEffect>::bind(effect);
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
  define_singleton_method<origin>(internal, "origin");
  define_singleton_method<set_origin>(internal, "set_origin");
  define_singleton_method<image_files>(internal, "image_files");
}

const Registration registration(define_effect);

}  // namespace

bool is_effect(VALUE value) { return Native<RubyEffect>::find(value) != nullptr; }

Effect effect_from(VALUE value) {
  const std::optional<Effect>& effect = Native<RubyEffect>::get(value).effect;
  if (!effect) raise(dxruby_error(), "uninitialized Effect");
  return *effect;
}

VALUE wrap_effect(Effect effect) { return fill(Native<RubyEffect>::create(), std::move(effect)); }

}  // namespace kagari::rb
