// Internal::FactoryParticles: the particles of every ParticleFactory, in the order of their birth.
#include <algorithm>
#include <cmath>

#include "image/image.hpp"
#include "kagari/core/error.hpp"
#include "kagari/core/parallel.hpp"
#include "particles/factory/cohort.hpp"
#include "render/canvas.hpp"

namespace kagari::rb {
namespace {

using factory::Cohort;

constexpr std::size_t max_particles = std::size_t{1} << 24U;
constexpr std::size_t max_cohorts = std::size_t{1} << 20U;
constexpr std::size_t particles_a_task = 1 << 15;

struct Burst {
  Cohort cohort;
  VALUE parent;
  VALUE image;
  VALUE target;
};

struct Particles {
  static constexpr const char* ruby_name = "Kagari::Internal::FactoryParticles";

  std::vector<Burst> bursts;
  std::size_t held = 0;

  void mark() const {
    for (const Burst& burst : bursts) {
      for (const VALUE object : {burst.parent, burst.image, burst.target}) rb_gc_mark(object);
    }
  }
};

// Reuses the memory of dead cohorts. Never destroyed, since any canvas may still hold some of it.
std::pmr::memory_resource& pool() {
  static auto& resource = *new std::pmr::unsynchronized_pool_resource(factory::pool_options);
  return resource;
}

VALUE attribute(VALUE parent, const char* name) { return call(parent, rb_intern(name)); }

[[noreturn]] void reject(VALUE error, const char* name, const std::string& expected, VALUE value) {
  raise(error, std::string("ParticleFactory's ") + name + " must be " + expected + ", not " + inspect(value));
}

double number(VALUE value, const char* name) {
  if (!RTEST(rb_obj_is_kind_of(value, rb_cNumeric))) reject(rb_eTypeError, name, "a number", value);
  return to_double(value);
}

double finite_attribute(VALUE parent, const char* name) {
  const VALUE value = attribute(parent, name);
  const double result = number(value, name);
  if (!std::isfinite(result)) reject(rb_eArgError, name, "finite", value);
  return result;
}

factory::Rates rates_of(VALUE parent) {
  const factory::Rates rates{.d_alpha = finite_attribute(parent, "d_alpha"),
                             .gravity = finite_attribute(parent, "gravity"),
                             .friction = finite_attribute(parent, "friction")};
  if (rates.friction < 0 || rates.friction > 1) {
    reject(rb_eArgError, "friction", "from 0 to 1", from_double(rates.friction));
  }
  return rates;
}

factory::Launch launch_of(VALUE parent) {
  const auto spread = [&](const char* intercept, const char* rand) {
    return factory::Spread{number(attribute(parent, intercept), intercept),
                           number(attribute(parent, rand), rand)};
  };
  const VALUE lifespan = attribute(parent, "lifespan");
  return {.angle = spread("angle_intercept", "angle_rand"),
          .speed = spread("speed_intercept", "speed_rand"),
          .x = spread("x", "x_rand"),
          .y = spread("y", "y_rand"),
          .rotation = spread("rotation_intercept", "rotation_rand"),
          .spin = spread("spin_intercept", "spin_rand"),
          .alpha = finite_attribute(parent, "alpha"),
          .lifespan = RTEST(lifespan) ? std::optional(number(lifespan, "lifespan")) : std::nullopt};
}

void expect_room(const Particles& particles, double count) {
  if (!(count >= 0)) throw InvalidArgument("cannot generate " + to_text(count) + " particles");
  const std::string refusal = "cannot generate " + to_text(count) + " more particles: at most ";
  if (count > static_cast<double>(max_particles - particles.held)) {
    throw InvalidArgument(refusal + std::to_string(max_particles) + " may exist at once");
  }
  if (particles.bursts.size() >= max_cohorts) {
    throw InvalidArgument(refusal + std::to_string(max_cohorts) + " bursts may exist at once");
  }
}

VALUE generate(VALUE self, VALUE parent, VALUE count_value) {
  const double count = number(count_value, "count");
  const factory::Launch launch = launch_of(parent);
  const VALUE image = attribute(parent, "image");
  const VALUE target = attribute(parent, "target");
  if (!NIL_P(image) && !is_image(image) && !is_render_target(image)) {
    reject(rb_eTypeError, "image", "an Image, a RenderTarget or nil", image);
  }
  if (!NIL_P(target) && !is_render_target(target) && target != dxruby_module("Window")) {
    reject(rb_eTypeError, "target", "a RenderTarget, Window or nil", target);
  }

  Particles& particles = Native<Particles>::get(self);
  expect_room(particles, count);
  for (int left = static_cast<int>(count); left > 0; left -= Cohort::max_size) {
    const int size = std::min(left, Cohort::max_size);
    particles.bursts.push_back({Cohort(launch, size, rb_genrand_real, pool()), parent, image, target});
    particles.held += size;
  }
  return Qnil;
}

void place_all(Particles& particles) {
  std::vector<Burst>& bursts = particles.bursts;
  const std::size_t tasks = particles.held / particles_a_task + 1;
  parallel_for(tasks, [&](std::size_t task) {
    const std::size_t end = bursts.size() * (task + 1) / tasks;
    for (std::size_t i = bursts.size() * task / tasks; i < end; ++i) bursts[i].cohort.place();
  });
}

void age_all(std::vector<Burst>& bursts) {
  VALUE parent = Qundef;
  factory::Rates rates;
  // Reading a factory runs Ruby code, which may change the list.
  for (std::size_t i = 0; i < bursts.size(); ++i) {
    if (bursts[i].parent != parent) {
      parent = bursts[i].parent;
      rates = rates_of(parent);
    }
    if (i < bursts.size()) bursts[i].cohort.age(rates);
  }
}

VALUE update(VALUE self) {
  Particles& particles = Native<Particles>::get(self);
  try {
    age_all(particles.bursts);
  } catch (...) {
    place_all(particles);
    throw;
  }
  place_all(particles);
  return Qnil;
}

VALUE draw(VALUE self) {
  for (const Burst& burst : Native<Particles>::get(self).bursts) {
    if (NIL_P(burst.image) || burst.cohort.vanished()) continue;
    const Image image = source_from(burst.image);
    burst.cohort.draw(sprite_canvas_from(burst.target), image);
  }
  return Qnil;
}

VALUE clean(VALUE self) {
  Particles& particles = Native<Particles>::get(self);
  std::erase_if(particles.bursts, [&](const Burst& burst) {
    if (burst.cohort.vanished()) particles.held -= burst.cohort.size();
    return burst.cohort.vanished();
  });
  return Qnil;
}

VALUE clear(VALUE self) {
  Native<Particles>::get(self) = {};
  return Qnil;
}

VALUE count(VALUE self) {
  int alive = 0;
  for (const Burst& burst : Native<Particles>::get(self).bursts) {
    if (!burst.cohort.vanished()) alive += burst.cohort.size();
  }
  return from_int(alive);
}

void define_factory_particles() {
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
