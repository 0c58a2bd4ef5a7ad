#include "render/gl/particles.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace kagari::gl {
namespace {

static_assert(sizeof(UprightParticle) == 16 && sizeof(FreeParticle) == 24);

constexpr int most_in_an_instance = 4096;
constexpr int most_in_a_call = particle_row * particle_row / 3;  // A FreeParticle is three texels.

UprightParticle upright_particle(const ParticleBatch& batch, std::size_t i) {
  const int last_frame = batch.sheet_columns * batch.sheet_rows - 1;
  return {{batch.x[i], batch.y[i]},
          particle_tint(batch, i, colors::white),
          static_cast<std::uint32_t>(batch.frame.empty() ? 0 : std::min<int>(batch.frame[i], last_frame))};
}

FreeParticle free_particle(const ParticleBatch& batch, std::size_t i) {
  FreeParticle particle{upright_particle(batch, i), particle_scale(batch, i)};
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
  if (!worth_looking || batch.image.pixmap()->is_target() || paint.shading || !paint.skips_clear()) return 0;
  for (int frame = 0; frame < frames; ++frame) {
    if (!has_clear_rim(*batch.image.pixmap(), frame_area(batch, frame))) return 0;
  }
  return 0.5F;
}

/// Fills the bound texture, whose texels are `words` numbers each. OpenGL ES has no buffer textures.
template <typename Particle>
void upload(std::vector<Particle>& particles, const ParticleBatch& batch, std::size_t first, int count,
            Particle (*make)(const ParticleBatch&, std::size_t), int words) {
  const int texels = count * static_cast<int>(sizeof(Particle)) / (4 * words);
  const int width = std::min(texels, particle_row);
  const int height = (texels - 1) / width + 1;
  if (particles.size() < static_cast<std::size_t>(count) + particle_row)
    particles.resize(count + particle_row);
  for (int i = 0; i < count; ++i) particles[i] = make(batch, first + i);
  glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
  glTexImage2D(GL_TEXTURE_2D, 0, words == 4 ? GL_RGBA32UI : GL_RG32UI, width, height, 0,
               words == 4 ? GL_RGBA_INTEGER : GL_RG_INTEGER, GL_UNSIGNED_INT, particles.data());
  traffic().streamed_bytes += std::uint64_t{4} * words * width * height;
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
  glBindTexture(GL_TEXTURE_2D, texture_);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

VertexSource Particles::source_for(const ParticleBatch& batch) {
  return is_upright(batch) ? VertexSource::upright_particles : VertexSource::free_particles;
}

void Particles::draw(const ParticleBatch& batch, const Paint& paint, const Program& program) {
  const Pixmap& pixmap = *batch.image.pixmap();
  const auto real = [](int whole) { return static_cast<float>(whole); };
  const std::array<std::array<float, 4>, 4> settings{{
      {batch.anchor.x, batch.anchor.y, batch.pivot.x, batch.pivot.y},
      {batch.offset.x, batch.offset.y, batch.zoom, unseen_margin(batch, paint)},
      {1 / real(pixmap.width()), 1 / real(pixmap.height()), real(batch.mip_levels - 1), 0},
      hlsl::shares(paint.tint),
  }};
  glUniform4fv(program.batch, settings.size(), settings[0].data());
  std::array<std::array<float, 4>, max_mip_levels> levels{};
  for (int level = 0; level < batch.mip_levels; ++level) {
    const Rect frame = frame_area(batch, 0, level);
    levels.at(level) = {real(frame.x), real(frame.y), real(frame.width), real(frame.height)};
  }
  glUniform4fv(program.levels, batch.mip_levels, levels[0].data());

  const auto unit = static_cast<GLuint>(program.linear.size());
  glBindVertexArray(layout_);
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(GL_TEXTURE_2D, texture_);
  glBindSampler(unit, 0);
  for (std::size_t first = 0; first < batch.x.size(); first += most_in_a_call) {
    draw_part(batch, first, static_cast<int>(std::min<std::size_t>(batch.x.size() - first, most_in_a_call)),
              program);
  }
}

void Particles::draw_part(const ParticleBatch& batch, std::size_t first, int count, const Program& program) {
  if (is_upright(batch)) {
    upload(upright_, batch, first, count, upright_particle, 4);
  } else {
    upload(free_, batch, first, count, free_particle, 2);
  }
  const int instances = (count - 1) / most_in_an_instance + 1;
  const int per_instance = (count - 1) / instances + 1;
  glUniform4i(program.counts, count, per_instance, batch.sheet_columns, batch.snap ? 1 : 0);
  glDrawElementsInstanced(GL_TRIANGLES, per_instance * 6, GL_UNSIGNED_SHORT, nullptr, instances);
  ++traffic().draw_calls;
}

}  // namespace kagari::gl
