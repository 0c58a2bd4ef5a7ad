// Windows icons and cursors. SDL_image drops their alpha, and reads only some of their depths.
#include <utility>

#include "image/codec/formats.hpp"
#include "image/codec/pixels.hpp"

namespace kagari::codec {
namespace {

constexpr std::size_t first_entry = 6;
constexpr std::size_t entry_size = 16;

/// Rows of packed numbers, from the bottom up, each padded to four bytes.
class Plane {
 public:
  Plane(const Bytes& file, std::uint64_t start, int width, int height, std::uint32_t depth)
      : stride_((std::uint64_t{depth} * width + 31) / 32 * 4),
        bytes_(file.part(start, stride_ * height)),
        height_(height),
        depth_(depth) {}

  [[nodiscard]] std::size_t size() const { return bytes_.all().size(); }
  [[nodiscard]] std::uint32_t at(int x, int y) const {
    const std::uint64_t bit = std::uint64_t{depth_} * x;
    const std::uint64_t byte = stride_ * (height_ - 1 - y) + bit / 8;
    if (depth_ >= 8) return bytes_.little(byte, depth_ / 8);
    return bytes_.little(byte, 1) >> (8 - depth_ - bit % 8) & ((1U << depth_) - 1);
  }

 private:
  std::uint64_t stride_;
  Bytes bytes_;
  int height_;
  std::uint32_t depth_;
};

// A BMP with no file header, whose height also counts the mask that follows its colours.
Image decode_bitmap(const Bytes& bytes) {
  check_image_size(bytes.little(4, 4), bytes.little(8, 4) / 2);
  const auto width = static_cast<int>(bytes.little(4, 4));
  const auto height = static_cast<int>(bytes.little(8, 4) / 2);
  const std::uint32_t depth = bytes.little(14, 2);
  if (depth == 0 || depth > 32 || (depth % 8 != 0 && 8 % depth != 0))
    throw Error("it has " + std::to_string(depth) + " bits a pixel");
  if (bytes.little(16, 4) != 0) throw Error("its bitmap is compressed");

  const std::uint64_t palette = bytes.little(0, 4);
  const std::uint64_t listed = bytes.little(32, 4);
  const std::uint64_t start = palette + 4 * (listed == 0 && depth <= 8 ? 1U << depth : listed);
  const Plane colors(bytes, start, width, height, depth);
  Image image(width, height);
  for (int y = 0; y < height; ++y) {
    Color* row = image.edit_row(y);
    for (int x = 0; x < width; ++x) {
      const std::uint32_t bits = colors.at(x, y);
      row[x].argb = depth <= 8 ? bytes.little(palette + 4ULL * bits, 3) : bits;
      if (depth == 16) row[x] = from_rgb555(bits).with_alpha(0);
    }
  }
  if (!is_all_clear(image)) return image;

  const Plane mask(bytes, start + colors.size(), width, height, 1);
  for (int y = 0; y < height; ++y) {
    Color* row = image.edit_row(y);
    for (int x = 0; x < width; ++x) row[x] = row[x].with_alpha(mask.at(x, y) == 0 ? 255 : 0);
  }
  return image;
}

}  // namespace

// A TGA can start with a cursor's four bytes, but not with a directory that the first picture follows.
bool is_icon(std::string_view file) {
  const Bytes bytes(file);
  if (file.size() < first_entry + entry_size || bytes.little(0, 2) != 0) return false;

  const std::uint32_t type = bytes.little(2, 2);
  const std::uint32_t count = bytes.little(4, 2);
  const std::uint32_t picture = bytes.little(first_entry + 12, 4);
  return type == 1 ||
         (type == 2 && count > 0 && picture >= first_entry + entry_size * count && picture < file.size());
}

// Takes the widest picture, and of those the deepest.
Image decode_icon(const Bytes& bytes) {
  const auto picture_of = [&](std::size_t entry) {
    const std::uint32_t start = bytes.little(entry + 12, 4);
    return Bytes(bytes.part(start, bytes.all().size() - start));
  };
  // The directory's own depth is often 0, and in a cursor it is the hot spot.
  const auto rank = [&](std::size_t entry) {
    const Bytes picture = picture_of(entry);
    return is_png(picture.all()) ? std::pair(picture.big(16, 4), 32U)
                                 : std::pair(picture.little(4, 4), picture.little(14, 2));
  };
  std::size_t best = first_entry;
  for (std::size_t i = 1; i < bytes.little(4, 2); ++i) {
    if (rank(first_entry + entry_size * i) > rank(best)) best = first_entry + entry_size * i;
  }
  const Bytes picture = picture_of(best);
  return is_png(picture.all()) ? decode_png(picture) : decode_bitmap(picture);
}

}  // namespace kagari::codec
