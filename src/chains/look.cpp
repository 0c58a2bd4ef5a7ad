#include "kagari/chains/look.hpp"

#include <algorithm>
#include <string>

#include "chains/body.hpp"
#include "chains/checks.hpp"
#include "kagari/chains/chain.hpp"
#include "kagari/core/error.hpp"

namespace kagari {

using namespace chains;

namespace {

constexpr int fade_frames = 30;

}  // namespace

void Chain::set_look(ChainLook look) {
  Body& body = *body_;
  if (look.links.size() != 1 && look.links.size() != size()) {
    throw InvalidArgument("expected one look, or one for each of " + std::to_string(size()) + " links, not " +
                          std::to_string(look.links.size()));
  }
  for (const LinkLook& link : look.links) check(link);
  look.links.resize(size(), LinkLook(look.links[0]));

  body.look = look;
  for (LinkLook& link : look.links) {
    const Image& image = look.skin && *look.skin && !link.image ? *look.skin : link.image;
    if (!link.width) link.width = image ? image.height() : body.plain_width;
  }
  body.skin.reset();
  if (look.skin) body.skin.emplace();
  body.shown = std::move(look);
  body.pieces.forget();
}

const ChainLook& Chain::look() const { return body_->look; }

double Chain::width(std::size_t link) const {
  check("link", static_cast<double>(link), 0, static_cast<double>(size() - 1));
  const LinkLook& look = body_->shown.links[link];
  return look.width.value_or(0) * look.scale;
}

void Chain::draw(Canvas& canvas, Paint paint, float z) const {
  Body& body = *body_;
  if (body.vanished()) return;
  if (body.life && *body.life < fade_frames)
    paint.tint = paint.tint.with_alpha(paint.tint.alpha() * *body.life / fade_frames);

  const Figure figure{body.bones, body.angles, body.local_joints(), body.root(),
                      static_cast<bool>(body.trail)};
  if (body.skin) body.skin->draw(canvas, body.shown, figure, paint, z);
  body.pieces.draw(canvas, body.shown, figure, paint, z);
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
