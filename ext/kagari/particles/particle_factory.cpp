// Internal::FactoryParticles: the particles of every ParticleFactory, whose attributes live in Ruby.
#include "kagari/particles/particle_factory.hpp"

#include <algorithm>
#include <vector>

#include "image/image.hpp"
#include "kagari/core/error.hpp"
#include "render/canvas.hpp"

namespace kagari::rb {
namespace {

/// Ruby's particles keep their image and target from birth, so one of its factories may be several of these.
struct Factory {
  std::shared_ptr<ParticleFactory> native;
  VALUE parent;
  VALUE image;
  VALUE target;
};

struct Particles {
  static constexpr const char* ruby_name = "Kagari::Internal::FactoryParticles";

  FactoryParticles native{rb_genrand_real};
  std::vector<Factory> factories;

  void mark() const {
    for (const Factory& factory : factories) {
      for (const VALUE object : {factory.parent, factory.image, factory.target}) rb_gc_mark(object);
    }
  }
};

VALUE window_module = Qnil;

VALUE attribute(VALUE parent, const char* name) { return call(parent, rb_intern(name)); }

[[noreturn]] void reject(const char* name, const std::string& expected, VALUE value) {
  raise(rb_eTypeError,
        std::string("ParticleFactory's ") + name + " must be " + expected + ", not " + inspect(value));
}

double number(VALUE value, const char* name) {
  if (!RTEST(rb_obj_is_kind_of(value, rb_cNumeric))) reject(name, "a number", value);
  return to_double(value);
}

double number_of(VALUE parent, const char* name) { return number(attribute(parent, name), name); }

ParticleFactory birth_of(VALUE parent) {
  const auto range = [&](const char* intercept, const char* rand) {
    return ParticleFactory::Range{number_of(parent, intercept), number_of(parent, rand)};
  };
  const VALUE lifespan = attribute(parent, "lifespan");
  return {.x = range("x", "x_rand"),
          .y = range("y", "y_rand"),
          .angle = range("angle_intercept", "angle_rand"),
          .speed = range("speed_intercept", "speed_rand"),
          .rotation = range("rotation_intercept", "rotation_rand"),
          .spin = range("spin_intercept", "spin_rand"),
          .alpha = number_of(parent, "alpha"),
          .lifespan = RTEST(lifespan) ? std::optional(number(lifespan, "lifespan")) : std::nullopt};
}

VALUE generate(VALUE self, VALUE parent, VALUE count_value) {
  const double count = number(count_value, "count");
  const ParticleFactory birth = birth_of(parent);
  const VALUE image = attribute(parent, "image");
  const VALUE target = attribute(parent, "target");
  if (!NIL_P(image) && !is_image(image) && !is_render_target(image))
    reject("image", "an Image, a RenderTarget or nil", image);
  if (!NIL_P(target) && !is_render_target(target) && target != window_module)
    reject("target", "a RenderTarget, Window or nil", target);
  if (!(count >= 0)) throw InvalidArgument("cannot generate " + to_text(count) + " particles");

  auto& [native, factories] = Native<Particles>::get(self);
  const bool known = !factories.empty() && factories.back().parent == parent &&
                     factories.back().image == image && factories.back().target == target;
  const auto factory = known ? factories.back().native : std::make_shared<ParticleFactory>();
  *factory = birth;
  native.generate(factory, static_cast<std::size_t>(std::min(count, 1e9)));
  if (!known && count >= 1) factories.push_back({factory, parent, image, target});
  return Qnil;
}

// Those with no living particles are dropped first. Reading one runs Ruby code, which may change the list.
template <typename Read>
void each_factory(Particles& particles, const Read& read) {
  std::vector<Factory>& factories = particles.factories;
  std::erase_if(factories, [](const Factory& factory) { return factory.native.use_count() == 1; });
  for (std::size_t i = 0; i < factories.size(); ++i) {  // NOLINT(modernize-loop-convert)
    Factory factory = factories[i];
    read(factory, *factory.native);
    RB_GC_GUARD(factory.parent);
    RB_GC_GUARD(factory.target);
  }
}

VALUE update(VALUE self) {
  Particles& particles = Native<Particles>::get(self);
  each_factory(particles, [](const Factory& factory, ParticleFactory& native) {
    native.d_alpha = number_of(factory.parent, "d_alpha");
    native.gravity = number_of(factory.parent, "gravity");
    native.friction = number_of(factory.parent, "friction");
  });
  particles.native.update();
  return Qnil;
}

VALUE draw(VALUE self) {
  Particles& particles = Native<Particles>::get(self);
  each_factory(particles, [](const Factory& factory, ParticleFactory& native) {
    if (NIL_P(factory.image)) return;
    native.image = source_from(factory.image);
    native.target = &sprite_canvas_from(factory.target);
  });
  particles.native.draw(sprite_canvas_from(Qnil));
  return Qnil;
}

VALUE clean(VALUE self) {
  Native<Particles>::get(self).native.clean();
  return Qnil;
}

VALUE clear(VALUE self) {
  Native<Particles>::get(self).native.clear();
  Native<Particles>::get(self).factories.clear();
  return Qnil;
}

VALUE count(VALUE self) { return from_int(static_cast<int>(Native<Particles>::get(self).native.count())); }

void define_factory_particles() {
  window_module = dxruby_module("Window");
  const VALUE particles = internal_class("FactoryParticles");
  Native<Particles>::bind(particles);
  define_method<generate>(particles, "generate");
  define_method<update>(particles, "update");
  define_method<draw>(particles, "draw");
  define_method<clean>(particles, "clean");
  define_method<clear>(particles, "clear");
  define_method<count>(particles, "count");
}

const Registration registration(define_factory_particles);

}  // namespace
}  // namespace kagari::rb
