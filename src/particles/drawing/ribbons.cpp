#include "particles/drawing/ribbons.hpp"

#include <algorithm>
#include <cmath>

namespace kagari::particles {
namespace {

// Nodes nearer together than this have no direction to speak of.
constexpr float least_gap = 0.25F;

float width_of(const LookSpec& look, const ParticleBatch& looks, std::size_t i) {
  const std::span<const float> scales = looks.scale_y.empty() ? looks.scale_x : looks.scale_y;
  return look.frame_size.y * looks.common_scale.y * (scales.empty() ? 1 : scales[i]);
}

Vec2 heading(Vec2 from, Vec2 to) { return (to - from) / length(to - from); }

Extent grown(Extent box, float margin) {
  return {box.low - Vec2{margin, margin}, box.high + Vec2{margin, margin}};
}

Extent including(const Extent& box, Vec2 point) {
  return {{std::min(box.low.x, point.x), std::min(box.low.y, point.y)},
          {std::max(box.high.x, point.x), std::max(box.high.y, point.y)}};
}

Extent around_path(const Store& store, std::size_t i, int trail) {
  Extent box{store.pair(State::x)[i], store.pair(State::x)[i]};
  for (int slot = 0; slot < trail; ++slot) box = including(box, store.path(slot)[i]);
  return box;
}

}  // namespace

void Ribbons::look_at(const Canvas& canvas) {
  const Area area = canvas.visible_area();
  visible_ = {area.low, area.high};
}

std::span<const Vertex> Ribbons::trails(const Layer& layer, const EmitterContext& context,
                                        const ParticleBatch& looks) {
  const LookSpec& look = layer.spec().look;
  const Store& store = layer.store();
  const int trail = layer.spec().def.trail;
  vertices_.clear();
  for (std::size_t i = 0; i < store.size() && pieces_left_ > 0; ++i) {
    const int steps = std::min(trail, static_cast<int>(store.age(i, context.now())) + 1);
    const std::uint32_t seed = store.bits(State::seed, i);
    const float width = width_of(look, looks, i);
    // Generous, since an easing may overshoot and a small image is mostly border.
    const Extent near = grown(visible_, 3 * std::abs(width) * look.trail_width.ceiling);
    const Vec2 head = store.pair(State::x)[i];
    if (!near.meets({head, head}) && !near.meets(around_path(store, i, trail))) continue;
    const Color color = looks.color[i];
    for (int back = 0; back <= steps; ++back) {
      const float along = static_cast<float>(back) / static_cast<float>(steps);
      const Pair places =
          back == 0 ? store.pair(State::x) : store.path((context.frame + trail + 1 - back) % trail);
      const float opacity = std::clamp(look.trail_alpha.at(along, seed) / 255, 0.0F, 1.0F);
      add_node({places[i], width * look.trail_width.at(along, seed),
                color.with_alpha(static_cast<int>(static_cast<float>(color.alpha()) * opacity))});
    }
    finish_strip(look);
  }
  return vertices_;
}

std::span<const Vertex> Ribbons::strands(const Layer& layer, const ParticleBatch& looks) {
  const LookSpec& look = layer.spec().look;
  const Store& store = layer.store();
  vertices_.clear();
  for (std::size_t i = 0; i < store.size() && pieces_left_ > 0; ++i) {
    if (i > 0 && store.bits(State::strand, i) != store.bits(State::strand, i - 1)) finish_strip(look);
    add_node({store.pair(State::x)[i], width_of(look, looks, i), looks.color[i]});
  }
  finish_strip(look);
  return vertices_;
}

void Ribbons::add_node(const Node& node) {
  if (nodes_.empty() || length(node.position - nodes_.back().position) >= least_gap) nodes_.push_back(node);
}

void Ribbons::finish_strip(const LookSpec& look) {
  const std::size_t pieces = nodes_.empty() ? 0 : nodes_.size() - 1;
  // The clear border of an image, where it has one, smooths the edges.
  const float spread = look.center.y / look.frame_size.y;
  Vertex left;
  Vertex right;
  Vec2 before;
  for (std::size_t i = 0; i <= pieces && pieces > 0 && pieces_left_ > 0; ++i) {
    const Node& node = nodes_[i];
    const Vec2 after = i < pieces ? heading(node.position, nodes_[i + 1].position) : before;
    const Vec2 sum = before + after;
    const Vec2 along = length(sum) > 0.1F ? sum / length(sum) : after;
    const Vec2 side = Vec2{along.y, -along.x} * (node.width * spread);
    const Vertex next_left{node.position + side, {look.center.x, 0}, node.color};
    const Vertex next_right{node.position - side, {look.center.x, 2 * look.center.y}, node.color};
    const Extent start = including({left.position, left.position}, right.position);
    if (i > 0 && visible_.meets(including(including(start, next_left.position), next_right.position))) {
      vertices_.insert(vertices_.end(), {left, right, next_left, right, next_right, next_left});
      --pieces_left_;
    }
    left = next_left;
    right = next_right;
    before = after;
  }
  nodes_.clear();
}

}  // namespace kagari::particles
