#pragma once

#include <span>
#include <vector>

#include "kagari/render/canvas.hpp"
#include "particles/simulation/layer.hpp"

namespace kagari::particles {

/// A place along a ribbon.
struct Node {
  Vec2 position;
  float width = 0;  ///< Negative where its picture is mirrored.
  Color color;
  Vec2 side{};     ///< In a ribbon that spans two points, from the middle to the top of its picture.
  float back = 0;  ///< In a trail, from 0 at the head to 1 at the tail.
};

[[nodiscard]] Color mixed(Color from, Color to, float share);

/// How a picture lies on a strip.
struct Skin {
  const LookSpec& look;
  int frame = 0;
  float length = 0;  ///< Pixels after which it repeats, or 0 to stretch it.
  float scroll = 0;  ///< Pictures by which it has run toward the tail, from 0 to 1.
  bool spans = false;
  const Track* taper = nullptr;  ///< Multiplies the width, by Node::back.
  std::uint32_t seed = 0;

  [[nodiscard]] float width_at(const Node& node) const {
    return taper != nullptr ? node.width * taper->at(node.back, seed) : node.width;
  }
};

/// Triangles for what a ParticleBatch cannot show. What cannot be seen is left out.
class Mesh {
 public:
  /// The most straight pieces on screen in one World's frame; later ones are not drawn.
  static constexpr std::size_t max_pieces = 200'000;

  void start_frame() { pieces_left_ = max_pieces; }
  /// Empties it, to be drawn on this canvas.
  void start(const Canvas& canvas);
  [[nodiscard]] bool full() const { return pieces_left_ == 0; }
  [[nodiscard]] const Extent& visible() const { return visible_; }
  [[nodiscard]] std::span<const Vertex> vertices() const { return vertices_; }
  [[nodiscard]] std::size_t bytes() const {
    return (nodes_.capacity() + curve_.capacity()) * sizeof(Node) + distances_.capacity() * sizeof(float) +
           vertices_.capacity() * sizeof(Vertex);
  }

  /// From the tail to the head.
  void add_node(const Node& node);
  /// Lays a smooth strip through the nodes since the last one.
  void finish_strip(const Skin& skin);
  /// Each particle of a store, as it lies on the ground. In flat.cpp.
  void add_flat(const ParticleBatch& batch, const Store& store, const Plane& plane);

 private:
  /// Across a strip, from the top of its picture to the bottom.
  struct Rib {
    Vec2 top;
    Vec2 bottom;
    Color color;
    float u;  ///< Pictures along it.
  };

  void smooth(const Skin& skin);
  [[nodiscard]] Vec2 point_at(float distance) const;
  [[nodiscard]] Vec2 heading_at(std::size_t i, float width) const;
  void add_piece(const Rib& from, const Rib& to, const Skin& skin);
  void add_unfolded(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d, bool both_parts);
  [[nodiscard]] bool shows(std::initializer_list<Vec2> corners) const;
  void add_quad(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d);

  Extent visible_;
  std::vector<Node> nodes_;
  std::vector<Node> curve_;
  std::vector<float> distances_;  ///< Of each node from the tail.
  std::vector<Vertex> vertices_;
  std::size_t pieces_left_ = max_pieces;
};

[[nodiscard]] inline Extent including(const Extent& box, Vec2 point) {
  return {{std::min(box.low.x, point.x), std::min(box.low.y, point.y)},
          {std::max(box.high.x, point.x), std::max(box.high.y, point.y)}};
}

}  // namespace kagari::particles
