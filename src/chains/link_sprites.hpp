#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "chains/bones.hpp"
#include "chains/textures.hpp"
#include "kagari/chains/look.hpp"
#include "kagari/core/placement.hpp"
#include "kagari/render/canvas.hpp"

namespace kagari::chains {

/// What a link with no image and no colour is tinted.
constexpr Color plain_color = Color::from_rgb(170, 200, 240);

/// A chain as it stands, for drawing.
struct DrawnPose {
  std::span<const Bone> bones;
  std::span<const double> angles;
  std::span<const Point> joints;  ///< On the root's axes.
  Placement root;
  bool root_on_top = false;  ///< A snake's head covers its body; an arm's hand covers its wrist.
};

/// Draws each link as a rigid image. Neighbours that look alike go into the draw list as one command.
class LinkSprites {
 public:
  /// `look` has one entry, with a width, for each bone.
  void draw(Canvas& canvas, const ChainLook& look, const DrawnPose& pose, const Paint& paint, float z);

  /// Call when the look or the links have changed.
  void forget() { stale_ = true; }

 private:
  struct Run {
    std::size_t first = 0;
    std::size_t count = 0;
    Texture texture;
    const Pixmap* source = nullptr;  ///< Of the link's own image, which the look keeps alive.
    std::uint64_t revision = 0;      ///< Of the source, when the texture was made.
    Vec2 pivot;
    Vec2 scale;
    Color color;
    float z = 0;
  };

  [[nodiscard]] static Run run_of(const LinkLook& link, double length, bool snap);
  [[nodiscard]] bool outdated() const;
  void lay_out(const ChainLook& look, std::span<const Bone> bones);
  void fill_columns(const DrawnPose& pose);

  std::vector<Run> runs_;
  bool stale_ = true;
  bool snap_ = false;
  /// Every x, then every y, then every angle.
  std::shared_ptr<float[]> columns_;  // NOLINT(*-c-arrays)
};

}  // namespace kagari::chains
