// Shader and Shader::Core.
#include "render/shader.hpp"

#include <algorithm>
#include <vector>

#include "image/image.hpp"
#include "kagari/render/shader.hpp"
#include "render/canvas.hpp"

namespace kagari::rb {
namespace {

// No parameter holds more.
constexpr long most_numbers = 4096;

struct Core {
  static constexpr const char* ruby_name = "DXRuby::Shader::Core";

  struct Compiled {
    Shader shader;
    Shading shading;  ///< As in DXRuby, a value stays in the Core until one of its Shaders sends another.
  };

  std::optional<Compiled> compiled;
  VALUE types = Qnil;

  void mark() const { rb_gc_mark(types); }

  Compiled& usable() {
    if (!compiled) raise_disposed();
    return *compiled;
  }
};

struct Slot {
  ID getter = 0;
  ID setter = 0;
  std::string name;
  VALUE type = Qnil;
  VALUE value = Qnil;
};

struct Values {
  static constexpr const char* ruby_name = "DXRuby::Shader";

  VALUE core = Qnil;
  VALUE technique = Qnil;
  std::vector<Slot> slots;
  std::shared_ptr<const Shading> fixed;
  std::weak_ptr<Shading> live;  ///< What Sprites that wait to be rendered hold.

  void mark() const {
    rb_gc_mark(core);
    rb_gc_mark(technique);
    for (const Slot& slot : slots) {
      rb_gc_mark(slot.type);
      rb_gc_mark(slot.value);
    }
  }
};

VALUE technique_key() {
  static const VALUE key = symbol("technique");
  return key;
}

VALUE initialize_core(VALUE self, Args args) {
  args.expect(1, 2);
  // Comments may be in any encoding.
  const std::string source =
      to_utf8(RB_TYPE_P(args[0], T_STRING) ? call(args[0], rb_intern("scrub")) : args[0]);
  if (!NIL_P(args[1]) && !RB_TYPE_P(args[1], T_HASH)) raise_wrong_type(args[1], "Hash");
  require_stack(352 * kibibyte);  // The deepest effect takes 272 KiB, and a Fiber has 512.
  const Shader shader(source);
  const VALUE types = protect([&] {
    const VALUE given = NIL_P(args[1]) ? rb_hash_new() : args[1];
    const VALUE kept = RB_OBJ_FROZEN(given) ? rb_hash_dup(given) : given;
    rb_hash_aset(kept, technique_key(), technique_key());
    return kept;
  });
  Native<Core>::get(self) = {Core::Compiled{shader, Shading(shader)}, types};
  return self;
}

VALUE copy_core(VALUE self, VALUE original) {
  Native<Core>::get(self) = Native<Core>::get(original);
  return self;
}

VALUE dispose(VALUE self) {
  Core& core = Native<Core>::get(self);
  core.usable();
  core.compiled.reset();
  return Qnil;
}

VALUE is_disposed(VALUE self) { return from_bool(!Native<Core>::get(self).compiled); }

VALUE param(VALUE self) {
  Core& core = Native<Core>::get(self);
  core.usable();
  return core.types;
}

void update_waiting_sprites(VALUE self) {
  if (!Native<Values>::get(self).live.expired()) live_shading_from(self);
}

VALUE technique(VALUE self) { return Native<Values>::get(self).technique; }

VALUE set_technique(VALUE self, VALUE name) {
  expect_unfrozen(self);
  Native<Values>::get(self).technique = name;
  update_waiting_sprites(self);
  return name;
}

// One getter and one setter serve every parameter, and know theirs by the name that they were defined under.
VALUE& called_value(VALUE self, ID Slot::*method) {
  std::vector<Slot>& slots = Native<Values>::get(self).slots;
  const auto found = std::ranges::find(slots, rb_frame_this_func(), method);
  if (found == slots.end()) raise(dxruby_error(), "this shader no longer has that parameter");
  return found->value;
}

VALUE get_value(VALUE self) { return called_value(self, &Slot::getter); }

VALUE set_value(VALUE self, VALUE value) {
  expect_unfrozen(self);
  called_value(self, &Slot::setter) = value;
  update_waiting_sprites(self);
  return value;
}

void define_accessors(VALUE self) {
  protect([&] {
    define_singleton_method<technique>(self, "technique");
    define_singleton_method<set_technique>(self, "technique=");
  });
  for (const Slot& slot : std::vector(Native<Values>::get(self).slots)) {
    protect([&] {
      define_singleton_method<get_value>(self, rb_id2name(slot.getter));
      define_singleton_method<set_value>(self, rb_id2name(slot.setter));
    });
  }
}

VALUE initialize(VALUE self, Args args) {
  args.expect(1, 2);
  const VALUE types = param(args[0]);
  VALUE pairs = call(types, rb_intern("to_a"));
  std::vector<Slot> slots;
  for (long i = 0; i < RARRAY_LEN(expect_array(pairs)); ++i) {
    const VALUE pair = expect_array(rb_ary_entry(pairs, i));
    const VALUE key = rb_ary_entry(pair, 0);
    if (!SYMBOL_P(key) && !RB_TYPE_P(key, T_STRING)) continue;
    Slot slot{.name = to_name(key), .type = rb_ary_entry(pair, 1)};
    if (slot.name == "technique") continue;
    const std::string setter = slot.name + "=";
    protect([&] {
      slot.getter = rb_intern(slot.name.c_str());
      slot.setter = rb_intern(setter.c_str());
    });
    slots.push_back(std::move(slot));
  }
  Native<Values>::get(self) = {.core = args[0], .technique = args[1], .slots = std::move(slots)};
  RB_GC_GUARD(pairs);
  define_accessors(self);
  return self;
}

VALUE initialize_copy(VALUE self, VALUE original) {
  Native<Values>::get(self) = Native<Values>::get(original);
  Native<Values>::get(self).live.reset();
  return self;
}

// Unlike `clone`, `dup` leaves singleton methods behind.
VALUE initialize_dup(VALUE self, VALUE original) {
  call(self, rb_intern("initialize_copy"), original);
  define_accessors(self);
  return self;
}

std::vector<float> numbers_from(VALUE value, bool whole) {
  const auto number = [&](VALUE each) { return whole ? static_cast<float>(to_int(each)) : to_float(each); };
  if (!RB_TYPE_P(value, T_ARRAY)) return {number(value)};
  std::vector<float> numbers;
  for (long i = 0; i < std::min(RARRAY_LEN(value), most_numbers); ++i)
    numbers.push_back(number(rb_ary_entry(value, i)));
  return numbers;
}

// Names that the effect lacks are ignored, as they are by Direct3D.
void send(const Slot& slot, Core& core) {
  static const VALUE float_type = symbol("float");
  static const VALUE int_type = symbol("int");
  static const VALUE texture_type = symbol("texture");
  if (slot.type == float_type || slot.type == int_type) {
    const std::vector<float> numbers = numbers_from(slot.value, slot.type == int_type);
    auto& [shader, shading] = core.usable();
    if (shader.has_parameter(slot.name)) shading.set(slot.name, numbers);
  } else if (slot.type == texture_type) {
    if (!is_image(slot.value) && !is_render_target(slot.value)) {
      raise(dxruby_error(),
            "the texture " + slot.name + " must be an Image or a RenderTarget, not " + inspect(slot.value));
    }
    auto& [shader, shading] = core.usable();
    if (shader.has_texture(slot.name)) shading.set_texture(slot.name, texture_from(slot.value));
  } else {
    raise(dxruby_error(), "the type of the shader parameter " + slot.name +
                              " must be :float, :int or :texture, not " + inspect(slot.type));
  }
}

void define_shader() {
  const VALUE shader = dxruby_class("Shader");
  Native<Values>::bind(shader);
  define_method<initialize>(shader, "initialize");
  define_method<initialize_copy>(shader, "initialize_copy");
  define_method<initialize_dup>(shader, "initialize_dup");
  define_method<technique>(shader, "technique");
  define_method<set_technique>(shader, "technique=");

  const VALUE core = rb_define_class_under(shader, "Core", rb_cObject);
  Native<Core>::bind(core);
  define_method<initialize_core>(core, "initialize");
  define_method<copy_core>(core, "initialize_copy");
  define_method<dispose>(core, "dispose");
  define_method<is_disposed>(core, "disposed?");
  define_method<param>(core, "param");
}

const Registration registration(define_shader);

}  // namespace

std::shared_ptr<const Shading> shading_from(VALUE shader) {
  if (NIL_P(shader)) return nullptr;
  const Values& values = Native<Values>::get(shader);
  if (values.fixed) return values.fixed;
  if (NIL_P(values.core)) raise(dxruby_error(), "this Shader has no Core: its initialize must call super");

  // Converting a value can run Ruby code that changes the Shader, so hold on to the Core and copy each slot.
  VALUE held = values.core;
  Core& core = Native<Core>::get(held);
  for (std::size_t i = 0; i < values.slots.size(); ++i) {
    if (!NIL_P(values.slots[i].value)) send(Slot(values.slots[i]), core);
  }
  if (SYMBOL_P(values.technique) || RB_TYPE_P(values.technique, T_STRING)) {
    const std::string name = to_name(values.technique);
    if (core.usable().shader.has_technique(name)) core.usable().shading.set_technique(name);
  }
  auto shading = std::make_shared<const Shading>(core.usable().shading);
  RB_GC_GUARD(held);
  return shading;
}

std::shared_ptr<const Shading> live_shading_from(VALUE shader) {
  std::shared_ptr<const Shading> now = shading_from(shader);
  if (!now || Native<Values>::get(shader).fixed) return now;
  std::weak_ptr<Shading>& held = Native<Values>::get(shader).live;
  const std::shared_ptr<Shading> live = held.expired() ? std::make_shared<Shading>(*now) : held.lock();
  *live = *now;
  held = live;
  return live;
}

void fix_shading(VALUE shader, const Shading& shading) {
  Values& values = Native<Values>::get(shader);
  expect_unfrozen(shader);
  values.fixed = std::make_shared<const Shading>(shading);
}

}  // namespace kagari::rb
