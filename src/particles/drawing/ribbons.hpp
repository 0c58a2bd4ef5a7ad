#pragma once

#include <span>
#include <vector>

#include "kagari/render/canvas.hpp"
#include "particles/simulation/layer.hpp"

namespace kagari::particles {

/// Makes strips of triangles from a layer and its looks. Across a strip lies the middle column of the
/// particle's image. Each result lasts until the next call.
class Ribbons {
 public:
  /// The most straight pieces on screen in one World's frame; later ones are not drawn.
  static constexpr std::size_t max_pieces = 200'000;

  void start_frame() { pieces_left_ = max_pieces; }
  /// What cannot be seen on this canvas is left out from now on.
  void look_at(const Canvas& canvas);
  [[nodiscard]] std::size_t bytes() const {
    return nodes_.capacity() * sizeof(Node) + vertices_.capacity() * sizeof(Vertex);
  }
  /// One behind each particle, along its path.
  std::span<const Vertex> trails(const Layer& layer, const EmitterContext& context,
                                 const ParticleBatch& looks);
  /// One through all the particles, but for the breaks between strands.
  std::span<const Vertex> strands(const Layer& layer, const ParticleBatch& looks);

 private:
  struct Node {
    Vec2 position;
    float width;
    Color color;
  };

  void add_node(const Node& node);
  void finish_strip(const LookSpec& look);

  Extent visible_;
  std::vector<Node> nodes_;
  std::vector<Vertex> vertices_;
  std::size_t pieces_left_ = max_pieces;
};

}  // namespace kagari::particles
