#include "particles/drawing/mesh.hpp"

#include <algorithm>
#include <cmath>

#include "particles/drawing/arc.hpp"

namespace kagari::particles {
namespace {

// Nodes nearer together than this have no direction to speak of.
constexpr float least_gap = 0.25F;

Vec2 between(Vec2 from, Vec2 to, float share) { return from + (to - from) * share; }

// For a ribbon that spans two points, along its outer edge.
float gap_between(const Node& a, const Node& b) { return length(b.position + b.side - a.position - a.side); }

}  // namespace

Color mixed(Color from, Color to, float share) {
  const auto level = [&](int a, int b) {
    return a + static_cast<int>(std::lrint(static_cast<float>(b - a) * share));
  };
  return Color::from_argb(level(from.alpha(), to.alpha()), level(from.red(), to.red()),
                          level(from.green(), to.green()), level(from.blue(), to.blue()));
}

void Mesh::start(const Canvas& canvas) {
  const Area area = canvas.visible_area();
  visible_ = {area.low, area.high};
  vertices_.clear();
  nodes_.clear();
}

void Mesh::add_node(const Node& node) {
  const auto is_apart = [&](const Node& last) {
    const Vec2 move = node.position - last.position;
    const Vec2 swing = node.side - last.side;
    return dot(move, move) + dot(swing, swing) >= least_gap * least_gap;
  };
  if (nodes_.empty() || is_apart(nodes_.back())) nodes_.push_back(node);
}

// A piece that changes much in width bends the picture along its diagonal, so that is divided too.
void Mesh::smooth(const Skin& skin) {
  constexpr float most_pieces = 24;
  const float widening = skin.look.textured ? 1 : 3;
  const auto place = [&](std::size_t i) {
    return i < nodes_.size() ? std::optional(nodes_[i].position) : std::nullopt;
  };
  curve_.clear();
  float width = skin.width_at(nodes_[0]);
  for (std::size_t i = 0; i + 1 < nodes_.size(); ++i) {
    const Node& from = nodes_[i];
    const Node& to = nodes_[i + 1];
    const Arc arc(i > 0 ? place(i - 1) : std::nullopt, from.position, to.position, place(i + 2));
    curve_.push_back({from.position, width, from.color});
    width = skin.width_at(to);
    const float change = std::abs(width - curve_.back().width);
    const int for_width =
        change > widening
            ? static_cast<int>(std::min({most_pieces, change / widening + 1, gap_between(from, to)}))
            : 1;
    const int pieces = curve_.size() < max_pieces ? std::max(arc.pieces(), for_width) : 1;
    for (int piece = 1; piece < pieces; ++piece) {
      const float t = static_cast<float>(piece) / static_cast<float>(pieces);
      Node node{arc.at(t),
                from.width + (to.width - from.width) * t,
                mixed(from.color, to.color, t),
                {},
                from.back + (to.back - from.back) * t};
      node.width = skin.width_at(node);
      curve_.push_back(node);
    }
  }
  curve_.push_back({nodes_.back().position, width, nodes_.back().color});
  std::swap(nodes_, curve_);
}

Vec2 Mesh::point_at(float distance) const {
  const auto next =
      static_cast<std::size_t>(std::ranges::upper_bound(distances_, distance) - distances_.begin());
  if (next == 0 || next == nodes_.size()) return nodes_[next == 0 ? 0 : next - 1].position;
  const float share = (distance - distances_[next - 1]) / (distances_[next] - distances_[next - 1]);
  return between(nodes_[next - 1].position, nodes_[next].position, share);
}

// It is taken over a stretch as long as the strip is wide, or the inside of a tight bend would fold over.
Vec2 Mesh::heading_at(std::size_t i, float width) const {
  const std::size_t before = i > 0 ? i - 1 : i;
  const std::size_t after = std::min(i + 1, nodes_.size() - 1);
  const float behind = distances_[i] - distances_[before];
  const float ahead = distances_[after] - distances_[i];
  const float reach = std::abs(width) * 0.6F;
  const auto unit = [](Vec2 way, float size) { return size > 0 ? way / size : Vec2{}; };
  const Vec2 leaving = unit(nodes_[after].position - nodes_[i].position, ahead);
  const Vec2 way = reach > std::max(behind, ahead)
                       ? (point_at(distances_[i] + reach) - point_at(distances_[i] - reach)) / reach
                       : unit(nodes_[i].position - nodes_[before].position, behind) + leaving;
  const float size = length(way);
  return size > 0.01F ? way / size : leaving;
}

void Mesh::finish_strip(const Skin& skin) {
  if (nodes_.size() < 2) return nodes_.clear();
  if (!skin.spans) smooth(skin);
  const LookSpec& look = skin.look;
  distances_.assign(1, 0);
  for (std::size_t i = 1; i < nodes_.size(); ++i)
    distances_.push_back(distances_.back() + gap_between(nodes_[i - 1], nodes_[i]));
  const float picture = skin.length > 0 ? skin.length : std::max(distances_.back(), least_gap);
  // The clear border of an image, where it has one, smooths the edges.
  const float spread = look.center.y / look.frame_size.y;
  Rib previous{};
  for (std::size_t i = 0; i < nodes_.size() && !full(); ++i) {
    const Node& node = nodes_[i];
    Vec2 side = node.side * (2 * spread);
    if (!skin.spans) {
      Vec2 along = heading_at(i, node.width * look.squash);
      if (look.squash != 1 && along != Vec2{}) {
        // Its ribs are square to it on the ground, not on the screen.
        along.y /= look.squash;
        along = along / length(along);
      }
      side = Vec2{along.y, -along.x * look.squash} * (node.width * spread);
    }
    const Rib rib{node.position + side, node.position - side, node.color,
                  1 + skin.scroll - (distances_.back() - distances_[i]) / picture};
    if (i > 0 && shows({previous.top, previous.bottom, rib.top, rib.bottom})) add_piece(previous, rib, skin);
    previous = rib;
  }
  nodes_.clear();
}

// A device does not wrap a picture round, so a piece is cut wherever that starts again.
void Mesh::add_piece(const Rib& from, const Rib& to, const Skin& skin) {
  const LookSpec& look = skin.look;
  const auto join = [&](const Rib& a, float left, const Rib& b, float right, float top, float bottom) {
    add_unfolded({a.top, {left, top}, a.color}, {a.bottom, {left, bottom}, a.color},
                 {b.top, {right, top}, b.color}, {b.bottom, {right, bottom}, b.color}, skin.spans);
  };
  if (!look.textured) return join(from, look.center.x, to, look.center.x, 0, 2 * look.center.y);

  // Half a pixel is left all round, where the filter would take in the next frame.
  const int columns = look.image.width() / static_cast<int>(look.frame_size.x);
  const int row = skin.frame / columns;
  const Vec2 corner{look.frame_size.x * static_cast<float>(skin.frame % columns) + 0.5F,
                    look.frame_size.y * static_cast<float>(row) + 0.5F};
  const Vec2 size = look.frame_size - Vec2{1, 1};
  Rib start = from;
  for (float whole = std::floor(from.u); !full(); ++whole) {
    const bool is_last = !(to.u > whole + 1);
    const float t = is_last ? 1 : (whole + 1 - from.u) / (to.u - from.u);
    const Rib end{between(from.top, to.top, t), between(from.bottom, to.bottom, t),
                  mixed(from.color, to.color, t), is_last ? to.u : whole + 1};
    join(start, corner.x + size.x * (start.u - whole), is_last ? to : end,
         corner.x + size.x * (end.u - whole), corner.y, corner.y + size.y);
    if (is_last) return;
    start = end;
  }
}

// In a bend that is tighter than the strip is wide, two ribs cross, and triangles between them would stick
// out as spikes. They are cut where they cross. The inner part runs backward, and only a blade really sweeps
// that.
void Mesh::add_unfolded(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d, bool both_parts) {
  const Vec2 across = b.position - a.position + d.position - c.position;
  const float top = cross(across, c.position - a.position);
  const float bottom = cross(across, d.position - b.position);
  if (!(top * bottom < 0)) return add_quad(a, b, c, d);
  const float share = top / (top - bottom);
  const Vertex first{between(a.position, b.position, share), between(a.texel, b.texel, share), a.color};
  const Vertex second{between(c.position, d.position, share), between(c.texel, d.texel, share), c.color};
  if (both_parts || share > 0.5F) add_quad(a, first, c, second);
  if ((both_parts || share <= 0.5F) && !full()) add_quad(first, b, second, d);
}

bool Mesh::shows(std::initializer_list<Vec2> corners) const {
  Extent box{*corners.begin(), *corners.begin()};
  for (const Vec2 corner : corners) box = including(box, corner);
  return visible_.meets(box);
}

void Mesh::add_quad(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d) {
  vertices_.insert(vertices_.end(), {a, b, c, b, d, c});
  --pieces_left_;
}

}  // namespace kagari::particles
