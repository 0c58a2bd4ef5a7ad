#include "render/gl/particles.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "render/cpu/particles.hpp"

namespace kagari::gl {
namespace {

static_assert(sizeof(UprightParticle) == 16 && sizeof(FreeParticle) == 24);

constexpr int most_in_an_instance = 4096;
constexpr int texels_in_a_free_particle = 3;

UprightParticle upright_particle(const ParticleBatch& batch, std::size_t i) {
  const int last_frame = batch.sheet_columns * batch.sheet_rows - 1;
  return {{batch.x[i], batch.y[i]},
          cpu::particle_tint(batch, i, colors::white),
          static_cast<std::uint32_t>(batch.frame.empty() ? 0 : std::min<int>(batch.frame[i], last_frame))};
}

FreeParticle free_particle(const ParticleBatch& batch, std::size_t i) {
  FreeParticle particle{upright_particle(batch, i), cpu::particle_scale(batch, i)};
  const float degrees = batch.common_angle + (batch.angle.empty() ? 0 : batch.angle[i]);
  if (!std::isfinite(degrees)) particle.scale = {};
  const float bounded = std::abs(degrees) < 1e9F ? degrees : 0;
  particle.upright.turn_and_frame |= static_cast<std::uint32_t>(std::llrint(bounded * (65536.0 / 360)))
                                     << 16U;
  return particle;
}

bool has_clear_rim(const Pixmap& pixmap, const Rect& frame) {
  for (int y = frame.y; y < frame.bottom(); ++y) {
    const Color* row = pixmap.pixels() + static_cast<std::ptrdiff_t>(y) * pixmap.stride() + frame.x;
    const int step = y == frame.y || y == frame.bottom() - 1 ? 1 : std::max(frame.width - 1, 1);
    for (int x = 0; x < frame.width; x += step) {
      if (row[x].alpha() != 0) return false;
    }
  }
  return true;
}

/// The outer half of a clear rim draws nothing, and on a small image is much of the work.
float unseen_margin(const ParticleBatch& batch, const Paint& paint) {
  const int frames = batch.sheet_columns * batch.sheet_rows;
  const bool worth_looking = batch.x.size() >= 16 * static_cast<std::size_t>(frames);
  if (!worth_looking || paint.shading || !cpu::Ink::of(paint).skips_clear()) return 0;
  for (int frame = 0; frame < frames; ++frame) {
    if (!has_clear_rim(*batch.image.pixmap(), cpu::frame_area(batch, frame))) return 0;
  }
  return 0.5F;
}

template <typename Particle>
void upload(const ParticleBatch& batch, std::size_t first, int count,
            Particle (*make)(const ParticleBatch&, std::size_t)) {
  const auto bytes = static_cast<GLsizeiptr>(count * sizeof(Particle));
  glBufferData(GL_TEXTURE_BUFFER, bytes, nullptr, GL_STREAM_DRAW);
  auto* const particles = static_cast<Particle*>(
      glMapBufferRange(GL_TEXTURE_BUFFER, 0, bytes, GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_BUFFER_BIT));
  if (particles == nullptr) return check_errors("uploading particles");
  for (int i = 0; i < count; ++i) particles[i] = make(batch, first + i);
  glUnmapBuffer(GL_TEXTURE_BUFFER);
}

}  // namespace

Particles::Particles() {
  std::vector<std::uint16_t> indices;
  for (int quad = 0; quad < most_in_an_instance; ++quad) {
    for (const int corner : {0, 1, 2, 2, 1, 3})
      indices.push_back(static_cast<std::uint16_t>(quad * 4 + corner));
  }
  glBindVertexArray(layout_);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_);
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size() * sizeof(indices[0])),
               indices.data(), GL_STATIC_DRAW);
  glGetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &most_in_a_call_);
  most_in_a_call_ = std::min(most_in_a_call_ / texels_in_a_free_particle, 1 << 24);
}

Feed Particles::feed_for(const ParticleBatch& batch) {
  return cpu::is_upright(batch) ? Feed::upright_particles : Feed::free_particles;
}

void Particles::draw(const ParticleBatch& batch, const Paint& paint, const Program& program) {
  const Rect frame = cpu::frame_area(batch, 0);
  const Pixmap& pixmap = *batch.image.pixmap();
  const auto real = [](int whole) { return static_cast<float>(whole); };
  const std::array<std::array<float, 4>, 5> settings{{
      {batch.anchor.x, batch.anchor.y, batch.pivot.x, batch.pivot.y},
      {batch.offset.x, batch.offset.y, batch.zoom, unseen_margin(batch, paint)},
      {real(frame.x), real(frame.y), real(frame.width), real(frame.height)},
      {1 / real(pixmap.width()), 1 / real(pixmap.height()), 0, 0},
      hlsl::shares(paint.tint),
  }};
  glUniform4fv(program.batch, settings.size(), settings[0].data());
  glBindVertexArray(layout_);
  glActiveTexture(GL_TEXTURE0 + particle_unit);
  glBindTexture(GL_TEXTURE_BUFFER, texture_);
  glBindBuffer(GL_TEXTURE_BUFFER, buffer_);
  for (std::size_t first = 0; first < batch.x.size(); first += most_in_a_call_) {
    draw_part(batch, first, static_cast<int>(std::min<std::size_t>(batch.x.size() - first, most_in_a_call_)),
              program);
  }
}

void Particles::draw_part(const ParticleBatch& batch, std::size_t first, int count, const Program& program) {
  const bool upright = cpu::is_upright(batch);
  if (upright) {
    upload(batch, first, count, upright_particle);
  } else {
    upload(batch, first, count, free_particle);
  }
  glTexBuffer(GL_TEXTURE_BUFFER, upright ? GL_RGBA32UI : GL_RG32UI, buffer_);
  const int instances = (count - 1) / most_in_an_instance + 1;
  const int per_instance = (count - 1) / instances + 1;
  glUniform4i(program.counts, count, per_instance, batch.sheet_columns, batch.snap ? 1 : 0);
  glDrawElementsInstanced(GL_TRIANGLES, per_instance * 6, GL_UNSIGNED_SHORT, nullptr, instances);
}

}  // namespace kagari::gl
