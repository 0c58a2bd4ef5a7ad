#include "render/gl/particles.hpp"

#include <algorithm>
#include <bit>
#include <vector>

#include "kagari/core/parallel.hpp"
#include "render/gl/packing.hpp"

namespace kagari::gl {
namespace {

constexpr int most_in_an_instance = 4096;
constexpr std::size_t most_in_a_task = 8192;
constexpr std::size_t most_in_a_chunk = 65536;  // So that it is still in the cache when the driver copies it.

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
float unseen_margin(const ParticleBatch& batch, std::size_t count, const Paint& paint) {
  const int frames = batch.sheet_columns * batch.sheet_rows;
  const bool worth_looking = count >= 16 * static_cast<std::size_t>(frames);
  if (!worth_looking || batch.image.pixmap()->is_target() || paint.shading || !paint.skips_clear()) return 0;
  for (int frame = 0; frame < frames; ++frame) {
    if (!has_clear_rim(*batch.image.pixmap(), frame_area(batch, frame))) return 0;
  }
  return 0.5F;
}

// Drivers reuse the memory of a buffer only if its size stays the same.
std::size_t rounded_up(std::size_t size) {
  const std::size_t step = std::max<std::size_t>(std::bit_floor(size) / 8, 1);
  return (size + step - 1) / step * step;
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
  for (const Store* store : {&upright_, &free_}) {
    glBindTexture(GL_TEXTURE_2D, store->texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  }
}

VertexSource Particles::source_for(const ParticleBatch& batch) {
  return is_upright(batch) ? VertexSource::upright_particles : VertexSource::free_particles;
}

bool Particles::alike(const ParticleBatch& a, const ParticleBatch& b) {
  return a.image.pixmap() == b.image.pixmap() && a.image.area() == b.image.area() &&
         a.sheet_columns == b.sheet_columns && a.sheet_rows == b.sheet_rows && a.mip_levels == b.mip_levels &&
         a.anchor == b.anchor && a.pivot == b.pivot && a.snap == b.snap && a.zoom == b.zoom &&
         a.offset == b.offset && is_upright(a) == is_upright(b);
}

void Particles::draw(Batches batches, std::size_t count, const Paint& paint, const Program& program) {
  const ParticleBatch& batch = *batches[0];
  const Pixmap& pixmap = *batch.image.pixmap();
  const auto real = [](int whole) { return static_cast<float>(whole); };
  const std::array<std::array<float, 4>, 4> settings{{
      {batch.anchor.x, batch.anchor.y, batch.pivot.x, batch.pivot.y},
      {batch.offset.x, batch.offset.y, batch.zoom, unseen_margin(batch, count, paint)},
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
  glBindSampler(unit, 0);
  const std::size_t most_in_a_call = static_cast<std::size_t>(longest_texture_side()) * particle_row / 3;
  for (std::size_t first = 0; first < count; first += most_in_a_call) {
    const auto part = static_cast<int>(std::min(count - first, most_in_a_call));
    upload(batches, first, part);
    const int instances = (part - 1) / most_in_an_instance + 1;
    const int per_instance = (part - 1) / instances + 1;
    glUniform4i(program.counts, part, per_instance, batch.sheet_columns, batch.snap ? 1 : 0);
    glDrawElementsInstanced(GL_TRIANGLES, per_instance * 6, GL_UNSIGNED_SHORT, nullptr, instances);
    ++traffic().draw_calls;
  }
}

// OpenGL ES has no buffer textures, so the GPU copies the buffer into an ordinary one.
void Particles::upload(Batches batches, std::size_t skipped, std::size_t count) {
  const bool upright = is_upright(*batches[0]);
  const std::size_t words = upright ? upright_words : free_words;
  const std::size_t texel_words = upright ? 4 : 2;
  const GLenum format = upright ? GL_RGBA_INTEGER : GL_RG_INTEGER;
  const auto texels = static_cast<int>(count * words / texel_words);
  const int width = std::min(texels, particle_row);
  const int height = (texels - 1) / width + 1;
  const std::size_t bytes = 4 * texel_words * width * height;

  Store& store = upright ? upright_ : free_;
  glBindTexture(GL_TEXTURE_2D, store.texture);
  if (store.rows < height) {
    const int rows = std::min(static_cast<int>(rounded_up(height + height / 4)), longest_texture_side());
    store.rows = 0;
    glTexImage2D(GL_TEXTURE_2D, 0, upright ? GL_RGBA32UI : GL_RG32UI, particle_row, rows, 0, format,
                 GL_UNSIGNED_INT, nullptr);
    if (bytes > large_allocation) check_errors("making room for " + std::to_string(count) + " particles");
    store.rows = rows;
  }
  chunk_.resize(most_in_a_chunk * free_words);
  glBindBuffer(GL_PIXEL_UNPACK_BUFFER, stream_);
  // Asking for new memory spares the driver from waiting until the last draw has read the old.
  glBufferData(GL_PIXEL_UNPACK_BUFFER, static_cast<GLsizeiptr>(rounded_up(bytes)), nullptr, GL_STREAM_DRAW);
  stream(batches, skipped, count, words);
  glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width, height, format, GL_UNSIGNED_INT, nullptr);
  glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
  traffic().streamed_bytes += 4 * words * count;
}

// WebGL cannot map a buffer.
void Particles::stream(Batches batches, std::size_t skipped, std::size_t count, std::size_t words) {
  std::size_t next = skipped;
  for (std::size_t sent = 0; sent < count; sent += most_in_a_chunk) {
    const std::size_t size = std::min(most_in_a_chunk, count - sent);
    for (std::size_t packed = 0; packed < size;) {
      for (; next >= batches[0]->x.size(); batches = batches.subspan(1)) next -= batches[0]->x.size();
      const std::size_t part = std::min(size - packed, batches[0]->x.size() - next);
      parallel_for((part - 1) / most_in_a_task + 1, [&](std::size_t task) {
        const std::size_t first = task * most_in_a_task;
        pack(*batches[0], next + first, std::min(most_in_a_task, part - first),
             &chunk_[(packed + first) * words]);
      });
      packed += part;
      next += part;
    }
    glBufferSubData(GL_PIXEL_UNPACK_BUFFER, static_cast<GLintptr>(4 * words * sent),
                    static_cast<GLsizeiptr>(4 * words * size), chunk_.data());
  }
}

}  // namespace kagari::gl
