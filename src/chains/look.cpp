#include "kagari/chains/look.hpp"

#include <algorithm>
#include <string>
#include <unordered_set>

#include "chains/chain_state.hpp"
#include "chains/checks.hpp"
#include "kagari/chains/chain.hpp"
#include "kagari/core/error.hpp"

namespace kagari {

using namespace chains;

namespace {

constexpr int fade_frames = 30;

/// Of the copies of its images that a chain is drawn with.
std::size_t texture_bytes(const ChainLook& look) {
  std::unordered_set<const Color*> seen;
  std::size_t bytes = 0;
  const auto count = [&](const Image& image) {
    if (image && seen.insert(image.row(0)).second) bytes += sizeof(Color) * image.width() * image.height();
  };
  for (const LinkLook& link : look.links) count(link.image);
  if (look.skin) count(*look.skin);
  return bytes;
}

/// A pose that is eased between a root and a tip that are drawn on different pixel grids.
struct EasedPose {
  EasedPose(ChainState& chain, const Placement& root, Point slip) : angles(chain.angles) {
    const Point local = to_local({.angle = root.angle, .mirrored = root.mirrored}, slip);
    const std::span<const Point> exact = chain.local_joints();
    for (std::size_t i = 0; i < exact.size(); ++i) joints.push_back(exact[i] + local * chain.tip_share(i));
    double turned = 0;
    for (std::size_t i = 0; i < angles.size(); ++i) {
      const double turn = turn_between(exact[i + 1] - exact[i], joints[i + 1] - joints[i]);
      angles[i] += turn - std::exchange(turned, turn);
    }
  }

  std::vector<double> angles;
  std::vector<Point> joints;
};

}  // namespace

double natural_length(const LinkLook& look) {
  if (!look.image) return Link{}.length;
  const Point size = look.image.size();
  return std::max(size.x - size.y / 2, size.x / 2) * look.scale;
}

double natural_length(const Image& skin, int links) {
  check_link_count(links);
  return skin ? static_cast<double>(skin.width()) / links : Link{}.length;
}

void Chain::set_look(ChainLook look) {
  ChainState& chain = *state_;
  if (look.links.size() != 1 && look.links.size() != size()) {
    throw InvalidArgument("expected one look, or one for each of " + std::to_string(size()) + " links, not " +
                          std::to_string(look.links.size()));
  }
  for (const LinkLook& link : look.links) check(link);
  look.links.resize(size(), LinkLook(look.links[0]));

  chain.look = look;
  chain.texture_bytes = texture_bytes(look);
  for (LinkLook& link : look.links) {
    const Image& image = look.skin && *look.skin && !link.image ? *look.skin : link.image;
    if (!link.width) link.width = image ? image.height() : chain.plain_width;
  }
  chain.skin.reset();
  if (look.skin) chain.skin.emplace();
  chain.shown = std::move(look);
  chain.sprites.forget();
  if (chain.rope) chain.rope->disturb();
}

const ChainLook& Chain::look() const { return state_->look; }

double Chain::width(std::size_t link) const {
  check("link", static_cast<double>(link), 0, static_cast<double>(size() - 1));
  const LinkLook& look = state_->shown.links[link];
  return look.width.value_or(0) * look.scale;
}

void Chain::draw(Canvas& canvas, Paint paint, float z) const {
  if (prepare_draw()) draw_prepared(canvas, std::move(paint), z);
}

bool Chain::prepare_draw() const { return state_->follow_unless_vanished(); }

void Chain::draw_prepared(Canvas& canvas, Paint paint, float z) const {
  ChainState& chain = *state_;
  if (chain.stopped()) return;
  paint.smooth = true;
  if (chain.life && *chain.life < fade_frames)
    paint.tint = paint.tint.with_alpha(paint.tint.alpha() * *chain.life / fade_frames);

  Placement root = chain.root();
  const Point fraction = chain.fraction_at(0);
  root.position -= fraction;
  DrawnPose pose{chain.bones, chain.angles, chain.local_joints(), root, static_cast<bool>(chain.trail)};
  std::optional<EasedPose> eased;
  if (chain.tip_fraction.value_or(fraction) != fraction) {
    eased.emplace(chain, root, fraction - *chain.tip_fraction);
    pose.angles = eased->angles;
    pose.joints = eased->joints;
  }
  if (chain.skin) chain.skin->draw(canvas, chain.shown, pose, paint, z);
  chain.sprites.draw(canvas, chain.shown, pose, paint, z);
}

void Chain::add_shapes(std::vector<collision::Shape>& shapes) const {
  if (vanished()) return;
  const std::vector<Point> joints = positions();
  for (std::size_t i = 0; i < size(); ++i)
    shapes.push_back(collision::capsule(joints[i], joints[i + 1], static_cast<float>(width(i) / 2)));
}

std::optional<std::size_t> Chain::link_touching(const collision::Shape& shape) const {
  std::vector<collision::Shape> links;
  add_shapes(links);
  const auto found = std::ranges::find_if(links, [&](const auto& link) { return overlap(link, shape); });
  if (found == links.end()) return std::nullopt;
  return found - links.begin();
}

}  // namespace kagari
