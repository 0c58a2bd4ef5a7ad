#include "render/cpu/row_pairs.hpp"

namespace kagari::cpu {
namespace {

// Past this, the copy would miss the processor's cache more often than it saved a load.
constexpr std::size_t most_bytes_a_pixmap = 1 << 17;

void interleave(const Pixmap& pixmap, RowPairs& pairs) {
  const std::size_t count = static_cast<std::size_t>(pixmap.stride()) * pixmap.height();
  const Color* const upper = pixmap.pixels();
  const Color* const lower = upper + pixmap.stride();
  pairs.pixels.assign(2 * count, colors::clear);
  for (std::size_t i = 0; i < count; ++i) {
    pairs.pixels[2 * i] = upper[i];
    pairs.pixels[2 * i + 1] = lower[i];
  }
  pairs.revision = pixmap.revision();
}

}  // namespace

const RowPairs* RowPairCache::find(const ParticleBatch& batch) {
  const Pixmap& pixmap = *batch.image.pixmap();
  const Rect frame = frame_area(batch, 0);
  const std::size_t bytes_drawn = batch.x.size() * frame.width * frame.height * sizeof(Color);
  if (pixmap.bytes() > most_bytes_a_pixmap || bytes_drawn < 4 * pixmap.bytes() || made_bytes_ > budget) {
    return nullptr;
  }

  RowPairs& pairs = *lent_.emplace_back(by_pixmap_.fetch(
      pixmap.id(), [] { return std::make_shared<RowPairs>(); },
      [&](const auto& /*pairs*/) { return 2 * pixmap.bytes(); }));
  if (pairs.pixels.empty() || pairs.revision != pixmap.revision()) {
    interleave(pixmap, pairs);
    made_bytes_ += 2 * pixmap.bytes();
  }
  return &pairs;
}

void RowPairCache::end_frame() {
  lent_.clear();
  made_bytes_ = 0;
}

}  // namespace kagari::cpu
