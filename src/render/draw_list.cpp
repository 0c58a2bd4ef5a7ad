#include "kagari/render/draw_list.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <string>
#include <utility>

#include "kagari/core/error.hpp"

namespace kagari {
namespace {

void check_room(std::size_t size, const char* things) {
  if (size <= DrawList::max_size) return;
  throw Error("more than " + std::to_string(DrawList::max_size) + " " + things +
              " are waiting to be drawn: is this target ever rendered?");
}

void check_batch(const ParticleBatch& batch) {
  for (const std::size_t size : {batch.color.size(), batch.alpha.size(), batch.angle.size(),
                                 batch.scale_x.size(), batch.scale_y.size(), batch.frame.size()}) {
    if (size != 0 && size != batch.x.size()) throw InvalidArgument("a batch's columns differ in length");
  }
  if (batch.y.size() != batch.x.size()) throw InvalidArgument("a batch's x and y differ in length");
  if (batch.sheet_columns < 1 || batch.sheet_columns > batch.image.width() || batch.sheet_rows < 1 ||
      batch.sheet_rows > batch.image.height()) {
    throw InvalidArgument("a batch's image is too small for its grid of frames");
  }
}

// Bits that order as the number does.
std::uint64_t sort_key(float z) {
  const auto bits = std::bit_cast<std::uint32_t>(z + 0.0F);
  return std::signbit(z + 0.0F) ? ~bits : bits | 0x80000000U;
}

}  // namespace

Command& DrawList::add(Command::Kind kind, const Paint& paint, float z) {
  check_room(commands_.size() + 1, "commands");
  Command& command = commands_.emplace_back();
  command.kind = kind;
  command.z = std::isnan(z) ? 0 : z;
  command.paint = paint;
  command.clip = clip_;
  command.warped = warped_;
  return command;
}

void DrawList::add_sprite(const Image& image, const Affine& transform, const Paint& paint, float z) {
  if (!image) return;
  Command& command = add(Command::Kind::sprite, paint, z);
  command.image = image;
  command.transform = transform;
}

void DrawList::add_rects(std::span<const Rect> rects, const Paint& paint, float z) {
  check_room(rects_.size() + rects.size(), "rectangles");
  Command& command = add(Command::Kind::rects, paint, z);
  command.first = static_cast<std::uint32_t>(rects_.size());
  rects_.insert(rects_.end(), rects.begin(), rects.end());
  command.count = static_cast<std::uint32_t>(rects.size());
}

std::span<Vertex> DrawList::add_triangles(const Image& image, std::span<const Vertex> vertices,
                                          const Paint& paint, float z) {
  if (vertices.size() % 3 != 0) throw InvalidArgument("triangles need three vertices each");
  check_room(vertices_.size() + vertices.size(), "vertices");
  Command& command = add(Command::Kind::triangles, paint, z);
  command.image = image;
  command.first = static_cast<std::uint32_t>(vertices_.size());
  vertices_.insert(vertices_.end(), vertices.begin(), vertices.end());
  command.count = static_cast<std::uint32_t>(vertices.size());
  return std::span(vertices_).subspan(command.first);
}

void DrawList::add_particles(ParticleBatch batch, const Paint& paint, float z) {
  if (!batch.image || batch.x.empty()) return;
  check_batch(batch);
  check_room(commands_.size() + 1, "commands");
  batches_.push_back(std::move(batch));
  add(Command::Kind::particles, paint, z).first = static_cast<std::uint32_t>(batches_.size() - 1);
}

std::span<Tile> DrawList::add_tiles(std::span<const Image> images, std::span<const Tile> tiles, float z) {
  if (tiles.empty()) return {};
  check_room(tiles_.size() + tiles.size(), "tiles");
  check_room(tile_images_.size() + images.size(), "images of tiles");
  Command& command = add(Command::Kind::tiles, {}, z);
  command.first = static_cast<std::uint32_t>(tiles_.size());
  command.first_image = static_cast<std::uint32_t>(tile_images_.size());
  tile_images_.insert(tile_images_.end(), images.begin(), images.end());
  command.image_count = static_cast<std::uint32_t>(images.size());
  tiles_.insert(tiles_.end(), tiles.begin(), tiles.end());
  command.count = static_cast<std::uint32_t>(tiles.size());
  return std::span(tiles_).subspan(command.first);
}

void DrawList::add_post_process(std::shared_ptr<const Shading> shading, float z) {
  warped_ = false;
  // A clipped one is drawn over a plain copy, which serves all that follow with the same shading.
  const bool starts_layer = commands_.size() == (layer_starts_.empty() ? 0 : layer_starts_.back());
  const bool continues = !starts_layer && commands_.back().kind == Command::Kind::post_process &&
                         commands_.back().clip != Command::unclipped &&
                         commands_.back().paint.shading == shading && commands_.back().z == z;
  if (clip_ != Command::unclipped && !continues)
    add(Command::Kind::post_process, {.blend = blends::none}, z).clip = Command::unclipped;
  add(Command::Kind::post_process, {.blend = blends::none, .shading = std::move(shading)}, z);
}

void DrawList::hold_image() {
  const Image& drawn = image(commands_.back());
  if (drawn) held_.push_back({commands_.size() - 1, drawn.pixmap()->snapshot()});
}

std::size_t DrawList::particle_count() const {
  std::size_t count = 0;
  for (const ParticleBatch& batch : batches_) count += batch.x.size();
  return count;
}

void DrawList::start_layer() {
  const std::size_t latest = layer_starts_.empty() ? 0 : layer_starts_.back();
  if (commands_.size() > latest) layer_starts_.push_back(commands_.size());
}

void DrawList::sort() {
  for (const auto& [command, snapshot] : held_) {
    Image& drawn = image(commands_[command]);
    if (*snapshot) drawn = snapshot->view(drawn.area());
  }
  held_.clear();
  order_.clear();
  if (std::ranges::is_sorted(commands_, {}, &Command::z)) return;
  for (std::size_t i = 0; i < commands_.size(); ++i) order_.push_back(sort_key(commands_[i].z) << 32U | i);
  auto first = order_.begin();
  for (const std::size_t start : layer_starts_) {
    const auto last = order_.begin() + static_cast<std::ptrdiff_t>(start);
    std::sort(std::exchange(first, last), last);
  }
  std::sort(first, order_.end());
}

void DrawList::truncate(std::size_t size) {
  order_.clear();
  std::erase_if(layer_starts_, [&](std::size_t start) { return start > size; });
  std::erase_if(held_, [&](const Held& held) { return held.command >= size; });
  for (; commands_.size() > size; commands_.pop_back()) {
    const Command& last = commands_.back();
    if (last.kind == Command::Kind::rects) rects_.resize(last.first);
    if (last.kind == Command::Kind::triangles) vertices_.resize(last.first);
    if (last.kind == Command::Kind::particles) batches_.resize(last.first);
    if (last.kind == Command::Kind::tiles) {
      tiles_.resize(last.first);
      tile_images_.resize(last.first_image);
    }
  }
}

}  // namespace kagari
