#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <string>
#include <utility>

#include "kagari/core/error.hpp"
#include "kagari/core/parallel.hpp"
#include "kagari/core/random.hpp"
#include "particles/factory/cohort.hpp"

namespace kagari {
namespace {

using factory::Cohort;
using factory::Columns;

constexpr std::size_t particles_a_task = 1 << 15;

// Keeps the memory of dead cohorts for new ones of about their size, so that steady frames allocate nothing.
class Pool {
 public:
  Columns take(int size) {
    std::vector<Columns>& spares = spares_for(size);
    if (spares.empty()) return {};
    Columns columns = std::move(spares.back());
    spares.pop_back();
    bytes_ -= columns.bytes();
    return columns;
  }

  void give(int size, Columns columns) {
    if (bytes_ + columns.bytes() > most_bytes) return;
    bytes_ += columns.bytes();
    spares_for(size).push_back(std::move(columns));
  }

 private:
  static constexpr std::size_t most_bytes = std::size_t{32} << 20U;

  std::vector<Columns>& spares_for(int size) {
    return spares_.at(std::bit_width(static_cast<unsigned>(size)));
  }

  std::array<std::vector<Columns>, std::bit_width(unsigned{Cohort::max_size}) + 1> spares_;
  std::size_t bytes_ = 0;
};

[[noreturn]] void reject(const char* name, const char* expected, double value) {
  throw InvalidArgument(std::string("ParticleFactory's ") + name + " must be " + expected + ", not " +
                        to_text(value));
}

void check_rates(const ParticleFactory& factory) {
  if (!std::isfinite(factory.d_alpha)) reject("d_alpha", "finite", factory.d_alpha);
  if (!std::isfinite(factory.gravity)) reject("gravity", "finite", factory.gravity);
  if (!(factory.friction >= 0 && factory.friction <= 1)) reject("friction", "from 0 to 1", factory.friction);
}

[[noreturn]] void refuse(std::size_t limit, const char* what) {
  throw InvalidArgument("cannot generate so many more particles: at most " + std::to_string(limit) + " " +
                        what + " may exist at once");
}

}  // namespace

struct FactoryParticles::State {
  std::function<double()> random;
  std::vector<Cohort> cohorts;
  std::size_t held = 0;  ///< Particles, those that wait for `clean` included.
  Pool pool;
};

FactoryParticles::FactoryParticles(std::uint64_t seed)
    : FactoryParticles([random = Random(seed)]() mutable { return random.unit(); }) {}

FactoryParticles::FactoryParticles(std::function<double()> random) : state_(std::make_unique<State>()) {
  if (!random) throw InvalidArgument("the source of random numbers must not be empty");
  state_->random = std::move(random);
}

FactoryParticles::~FactoryParticles() = default;

void FactoryParticles::generate(const std::shared_ptr<const ParticleFactory>& factory, std::size_t count) {
  if (!factory) throw InvalidArgument("the factory must not be null");
  if (!std::isfinite(factory->alpha)) reject("alpha", "finite", factory->alpha);
  if (count > max_particles - state_->held) refuse(max_particles, "particles");
  if (state_->cohorts.size() >= max_bursts) refuse(max_bursts, "bursts");
  for (int left = static_cast<int>(count); left > 0; left -= Cohort::max_size) {
    const int size = std::min(left, Cohort::max_size);
    state_->cohorts.emplace_back(factory, size, state_->random, state_->pool.take(size));
    state_->held += size;
  }
}

void FactoryParticles::update() {
  std::vector<Cohort>& cohorts = state_->cohorts;
  for (const Cohort& cohort : cohorts) {
    if (!cohort.vanished()) check_rates(*cohort.factory());
  }
  for (Cohort& cohort : cohorts) cohort.age();
  const std::size_t tasks = state_->held / particles_a_task + 1;
  parallel_for(tasks, [&](std::size_t task) {
    const std::size_t end = cohorts.size() * (task + 1) / tasks;
    for (std::size_t i = cohorts.size() * task / tasks; i < end; ++i) cohorts[i].place();
  });
}

void FactoryParticles::draw(Canvas& canvas) const {
  for (const Cohort& cohort : state_->cohorts) cohort.draw(canvas);
}

void FactoryParticles::clean() {
  for (Cohort& cohort : state_->cohorts) {
    if (!cohort.vanished()) continue;
    state_->held -= cohort.size();
    state_->pool.give(cohort.size(), cohort.take_memory());
  }
  std::erase_if(state_->cohorts, [](const Cohort& cohort) { return cohort.vanished(); });
}

void FactoryParticles::clear() {
  state_->cohorts = std::vector<Cohort>();
  state_->held = 0;
}

std::size_t FactoryParticles::count() const {
  std::size_t alive = 0;
  for (const Cohort& cohort : state_->cohorts) alive += cohort.vanished() ? 0 : cohort.size();
  return alive;
}

}  // namespace kagari
