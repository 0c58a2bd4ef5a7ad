#include "scene/transition_player.hpp"

#include <cmath>
#include <vector>

#include "kagari/scene/view_scope.hpp"
#include "scene/checks.hpp"

namespace kagari::scene {
namespace {

const Paint opaque{.blend = blends::none};

int share_of(int whole, double share) { return static_cast<int>(std::lround(whole * share)); }

}  // namespace

void TransitionPlayer::advance(Canvas& canvas) {
  if (!picture_) picture_ = canvas.keep_picture();
  elapsed_ += 1;
}

void TransitionPlayer::draw(Canvas& canvas) const {
  if (!picture_) return;
  const Transition::Kind kind = transition_.kind;
  const double eased = transition_.easing(kind == Transition::fade ? 1 - std::abs(2 * time() - 1) : time());
  const double progress = clamped(eased, 0, 1);
  const Overlay overlay(canvas);
  if (kind == Transition::fade) {
    if (hides_scene()) canvas.draw(picture_, Vec2{}, opaque);
    overlay.fill(transition_.color.with_alpha(share_of(transition_.color.alpha(), progress)));
  } else if (kind == Transition::crossfade) {
    canvas.draw(picture_, Vec2{}, {.tint = colors::white.with_alpha(share_of(255, 1 - progress))});
  } else if (kind == Transition::wipe) {
    wipe(canvas, progress);
  } else if (progress < 1) {
    iris(canvas, progress);
  }
}

void TransitionPlayer::wipe(Canvas& canvas, double progress) const {
  const Transition::Direction direction = transition_.direction;
  Rect rest = picture_.bounds();
  if (direction == Transition::right || direction == Transition::left) {
    rest.width = share_of(rest.width, 1 - progress);
    if (direction == Transition::right) rest.x = picture_.width() - rest.width;
  } else {
    rest.height = share_of(rest.height, 1 - progress);
    if (direction == Transition::down) rest.y = picture_.height() - rest.height;
  }
  if (!rest.empty()) canvas.draw(picture_.view(rest), Vec2(Point(rest.x, rest.y)), opaque);
}

// A ring of the old picture, from the hole to well past the corners.
void TransitionPlayer::iris(Canvas& canvas, double progress) const {
  constexpr int segments = 120;
  const Point middle = Point(picture_.size()) / 2;
  const double hole = length(middle) * progress + 1;
  const double rim = length(middle) * 1.1 + 2;
  const auto vertex = [&](int segment, double radius) {
    const Vec2 place = middle + polar(360.0 * segment / segments, radius);
    return Vertex{place, place};
  };
  std::vector<Vertex> ring;
  for (int i = 0; i < segments; ++i) {
    ring.insert(ring.end(), {vertex(i, hole), vertex(i, rim), vertex(i + 1, hole), vertex(i, rim),
                             vertex(i + 1, rim), vertex(i + 1, hole)});
  }
  canvas.draw_triangles(picture_, ring, opaque);
}

}  // namespace kagari::scene
