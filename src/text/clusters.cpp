// Makes one glyph of a character and its marks, and keeps the glyphs that were used lately.
#include <algorithm>
#include <string>

#include "core/cache.hpp"
#include "text/catalogue.hpp"
#include "text/glyphs.hpp"
#include "text/unicode.hpp"

namespace kagari::text {
namespace {

using SharedGlyph = std::shared_ptr<const Glyph>;

constexpr std::size_t cache_budget = 4 << 20;  // bytes

struct GlyphCaches {
  Cache<std::uint64_t, SharedGlyph> characters{cache_budget};
  Cache<std::string, SharedGlyph> clusters{cache_budget / 4};
};

GlyphCaches& caches() {
  static auto* const all = new GlyphCaches;
  return *all;
}

// Measured from the pen, with y down.
Rect ink_of(const Glyph& glyph) { return {glyph.left, -glyph.top, glyph.mask.width, glyph.mask.height}; }

// Fonts draw a mark to suit a small letter, so it is moved to clear whatever it is really on.
Rect place_mark(const Glyph& mark, Attachment attachment, const Glyph& base, const SizedFace& face) {
  Rect place = ink_of(mark);
  const Rect under =
      base.mask.coverage.empty() ? Rect{0, -face.em / 2, base.advance, face.em / 2} : ink_of(base);
  const int gap = std::max(1, face.em / 16);
  const int centred = under.x + (under.width - place.width) / 2;
  switch (attachment) {
    case Attachment::above:
      return {centred, std::min(place.y, under.y - gap - place.height), place.width, place.height};
    case Attachment::below:
      return {centred, std::max(place.y, under.bottom()), place.width, place.height};
    case Attachment::centre:
      return {centred, under.y + (under.height - place.height) / 2, place.width, place.height};
    case Attachment::top_right:
      return {under.right() - place.width * 2 / 5, std::max(-face.ascent, under.y - place.height),
              place.width, place.height};
    case Attachment::as_designed:
      // A mark with no advance hangs to the left of the pen. A fixed-pitch font gives it a cell of its own.
      place.x += place.x + place.width / 2 < 0 ? base.advance : 0;
      break;
  }
  return place;
}

void overlay(Glyph& glyph, const Mask& mark, const Rect& place) {
  const Rect ink = glyph.mask.coverage.empty() ? Rect{place.x, place.y, 0, 0} : ink_of(glyph);
  const int left = std::min(ink.x, place.x);
  const int top = std::min(ink.y, place.y);
  Mask both(std::max(ink.right(), place.right()) - left, std::max(ink.bottom(), place.bottom()) - top);
  const auto add = [&](const Mask& part, const Rect& at) {
    for (int y = 0; y < at.height; ++y) {
      std::uint8_t* row = both.row(at.y - top + y) + (at.x - left);
      std::transform(row, row + at.width, part.row(y), row, [](auto a, auto b) { return std::max(a, b); });
    }
  };
  add(glyph.mask, ink);
  add(mark, place);
  glyph = {std::move(both), left, -top, glyph.advance};
}

Glyph combine(const SizedFace& face, const Cluster& cluster, bool antialias) {
  Glyph glyph = rasterise(face, cluster.base, cluster.selector, antialias);
  for (const char32_t c : cluster.marks) {
    const Attachment attachment = attachment_of(c);
    // Few fonts have the combining forms of ゛ and ゜, which come just before those.
    const Glyph mark = rasterise(face, attachment == Attachment::top_right ? c + 2 : c, 0, antialias);
    if (!mark.mask.coverage.empty()) overlay(glyph, mark.mask, place_mark(mark, attachment, glyph, face));
  }
  return glyph;
}

}  // namespace

SharedGlyph take_glyph(const SizedFace& face, std::string_view& text, bool antialias) {
  const char32_t c = take_character(text);
  const std::string_view marks = take_marks(text);
  const std::uint64_t key = face.id << 22 | std::uint64_t{c} << 1 | (antialias ? 1 : 0);
  const auto make = [&] {
    return std::make_shared<const Glyph>(combine(face, compose(c, marks), antialias));
  };
  const auto cost = [&](const SharedGlyph& glyph) {
    return 128 + marks.size() + glyph->mask.coverage.size();
  };
  const std::lock_guard lock(text_mutex());
  if (marks.empty()) return caches().characters.fetch(key, make, cost);
  return caches().clusters.fetch(std::to_string(key).append(marks), make, cost);
}

void forget_glyphs() {
  caches().characters.clear();
  caches().clusters.clear();
}

}  // namespace kagari::text
