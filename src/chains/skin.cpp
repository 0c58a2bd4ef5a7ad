#include "chains/skin.hpp"

#include <algorithm>
#include <cmath>

namespace kagari::chains {
namespace {

constexpr double pixels_per_rib = 5;
constexpr double most_ribs_per_link = 8;
constexpr double widest_tube_texture = 128;

Point unit(Point vector, Point fallback) {
  const double size = length(vector);
  return size > 1e-9 ? vector * (1 / size) : fallback;
}

Color mix(Color a, Color b, double share) {
  const auto between = [&](int x, int y) { return static_cast<int>(std::lround(x + (y - x) * share)); };
  return Color::from_argb(between(a.alpha(), b.alpha()), between(a.red(), b.red()),
                          between(a.green(), b.green()), between(a.blue(), b.blue()));
}

/// The way that the curve passes through a joint: halfway between its two links.
Point tangent(std::span<const Point> joints, std::size_t index, Point fallback) {
  const Point before = index > 0 ? unit(joints[index] - joints[index - 1], {}) : Point{};
  const Point after = index + 1 < joints.size() ? unit(joints[index + 1] - joints[index], {}) : Point{};
  return unit(before + after, unit(after, fallback));
}

}  // namespace

std::size_t Skin::memory_size(std::size_t links, double length) {
  const auto count = static_cast<double>(links);
  const double ribs = std::min(count + length / pixels_per_rib, count * most_ribs_per_link);
  return static_cast<std::size_t>(ribs) * (sizeof(Rib) + 6 * sizeof(Vertex));
}

void Skin::trace(const ChainLook& look, const DrawnPose& pose) {
  const std::size_t count = pose.bones.size();
  const double whole = total_length(pose.bones);
  const Color unset = look.skin.value_or(Image{}) ? colors::white : plain_color;
  ribs_.clear();
  double passed = 0;
  Point leaving = tangent(pose.joints, 0, {1, 0});
  for (std::size_t i = 0; i < count; ++i) {
    const double size = pose.bones[i].length;
    const Point chord = pose.joints[i + 1] - pose.joints[i];
    const Point arriving = tangent(pose.joints, i + 1, leaving);
    // A cubic that leaves one joint and arrives at the next along their tangents.
    const Point linear = leaving * size;
    const Point square = chord * 3 - linear * 2 - arriving * size;
    const Point cube = chord - linear - square;
    const int steps = static_cast<int>(std::clamp(size / pixels_per_rib, 1.0, most_ribs_per_link));
    for (int step = 0; step < steps + (i + 1 == count ? 1 : 0); ++step) {
      const double t = static_cast<double>(step) / steps;
      // A link's width and colour hold at its middle, and blend into its neighbours'.
      const LinkLook& own = look.links[i];
      const LinkLook& other =
          look.links[t < 0.5 ? std::max<std::size_t>(i, 1) - 1 : std::min(i + 1, count - 1)];
      const double share = std::abs(t - 0.5);
      const double width =
          own.width.value_or(0) * own.scale * (1 - share) + other.width.value_or(0) * other.scale * share;
      const Point ahead = unit(linear + square * (2 * t) + cube * (3 * t * t), leaving);
      ribs_.push_back({.centre = pose.joints[i] + (linear + (square + cube * t) * t) * t,
                       .half = perpendicular(ahead) * (width / 2),
                       .texel = whole > 0 ? (passed + size * t) / whole : 0,
                       .color = mix(own.color.value_or(unset), other.color.value_or(unset), share)});
    }
    passed += size;
    leaving = arriving;
  }
}

void Skin::map_image(const Image& image) {
  texture_ = framed(image);
  const double margin = (texture_->width() - image.width()) / 2.0;
  for (Rib& rib : ribs_) {
    rib.texel = margin + rib.texel * image.width();
    rib.half = rib.half * (static_cast<double>(texture_->height()) / image.height());
  }
}

// The texture is a disc: its middle column runs along the chain, and its halves round off the ends.
void Skin::map_tube() {
  double total = 0;
  for (const Rib& rib : ribs_) total += 2 * length(rib.half);
  const double width =
      std::clamp(std::round(total / static_cast<double>(ribs_.size())), 2.0, widest_tube_texture);
  texture_ = capsule_texture(0, static_cast<int>(width));
  const double side = texture_->width();
  for (Rib& rib : ribs_) {
    rib.texel = side / 2;
    rib.half = rib.half * (side / width);
  }
  const Rib first = ribs_.front();
  const Rib last = ribs_.back();
  ribs_.insert(ribs_.begin(), {first.centre + perpendicular(first.half), first.half, 0, first.color});
  ribs_.push_back({last.centre - perpendicular(last.half), last.half, side, last.color});
}

void Skin::draw(Canvas& canvas, const ChainLook& look, const DrawnPose& pose, const Paint& paint, float z) {
  trace(look, pose);
  if (look.skin && *look.skin) {
    map_image(*look.skin);
  } else {
    map_tube();
  }
  if (pose.root_on_top) std::ranges::reverse(ribs_);

  const Point along = direction(pose.root.angle);
  const Point across = perpendicular(along) * (pose.root.mirrored ? -1 : 1);
  const auto corner = [&](const Rib& rib, double side) {
    const Point local = rib.centre + rib.half * side;
    Point position = pose.root.position + along * local.x + across * local.y;
    if (look.snap) position = {std::floor(position.x), std::floor(position.y)};
    return Vertex{position, Point{rib.texel, (1 + side) / 2 * texture_->height()}, rib.color};
  };
  vertices_.clear();
  for (std::size_t i = 0; i + 1 < ribs_.size(); ++i) {
    const Vertex bottom = corner(ribs_[i], 1);
    const Vertex next_top = corner(ribs_[i + 1], -1);
    vertices_.insert(vertices_.end(),
                     {corner(ribs_[i], -1), next_top, bottom, next_top, corner(ribs_[i + 1], 1), bottom});
  }
  canvas.draw_triangles(*texture_, vertices_, paint, z + look.links[0].z);
}

}  // namespace kagari::chains
