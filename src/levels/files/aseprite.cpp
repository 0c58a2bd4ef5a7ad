#include "levels/files/aseprite.hpp"

#include <array>
#include <map>
#include <vector>

#include "core/packing.hpp"
#include "kagari/image/edit.hpp"

namespace kagari::levels {
namespace {

class Bytes {
 public:
  explicit Bytes(std::string_view bytes) : rest_(bytes) {}

  std::string_view take(std::size_t count) {
    if (count > rest_.size()) throw Error("it is cut short");
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
  }
  std::uint32_t number(std::size_t size) {
    std::uint32_t value = 0;
    const std::string_view digits = take(size);
    while (size-- > 0) value = value << 8U | static_cast<std::uint8_t>(digits[size]);
    return value;
  }
  int byte() { return static_cast<int>(number(1)); }
  int word() { return static_cast<int>(number(2)); }
  int signed_word() { return static_cast<std::int16_t>(number(2)); }
  /// A part that begins with its own size.
  Bytes part() { return Bytes(take(number(4) - std::size_t{4})); }
  Color color(bool with_alpha) {
    const std::array channels{byte(), byte(), byte(), with_alpha ? byte() : 255};
    return Color::from_argb(channels[3], channels[0], channels[1], channels[2]);
  }
  [[nodiscard]] std::string_view rest() const { return rest_; }

 private:
  std::string_view rest_;
};

class Decoder {
 public:
  Decoder(Bytes header, Budget& budget) : budget_(budget) {
    header.take(4);
    if (header.word() != 0xA5E0) throw Error("it is not one of Aseprite's files");
    header.word();
    const int width = header.word();
    const int height = header.word();
    depth_ = header.word() / 8;
    if (depth_ != 1 && depth_ != 2 && depth_ != 4) throw Error("its colour depth is not supported");
    layers_have_opacity_ = (header.number(4) & 1U) != 0;
    header.take(10);
    clear_index_ = header.byte();
    budget.spend_on_image(width, height);
    picture_ = Image(width, height);
  }

  Image decode(Bytes frame) {
    frame.take(12);
    std::multimap<int, Bytes> cels;
    while (!frame.rest().empty()) {
      Bytes chunk = frame.part();
      const int type = chunk.word();
      if (type == 0x0004 && !has_palette_) read_old_palette(chunk);
      if (type == 0x2019) read_palette(chunk);
      if (type == 0x2004) read_layer(chunk);
      budget_.spend(256);
      if (type != 0x2005) continue;
      const int layer = chunk.word();
      cels.emplace(layer, chunk);
    }
    for (const auto& [layer, cel] : cels) {
      if (layer >= std::ssize(layers_)) throw Error("a cel belongs to no layer");
      if (layers_[layer].visible) draw_cel(layers_[layer], cel);
    }
    return picture_;
  }

 private:
  struct Layer {
    bool visible;
    bool opaque;
    bool blends;
    int opacity;
  };

  void read_layer(Bytes chunk) {
    const int flags = chunk.word();
    chunk.word();
    shown_groups_.resize(chunk.word() + 1, true);
    const bool is_reference = (flags & 64) != 0;
    const bool visible = (flags & 1) != 0 && !is_reference && shown_groups_.back();
    shown_groups_.push_back(visible);
    chunk.take(4);
    const bool blends = chunk.word() != 0;
    layers_.push_back({visible, (flags & 8) != 0, blends, layers_have_opacity_ ? chunk.byte() : 255});
  }

  void read_palette(Bytes chunk) {
    has_palette_ = true;
    chunk.take(4);
    const std::uint32_t first = chunk.number(4);
    const std::uint32_t last = chunk.number(4);
    chunk.take(8);
    for (std::uint32_t i = first; i <= last && i < palette_.size(); ++i) {
      const bool named = (chunk.word() & 1) != 0;
      palette_[i] = chunk.color(true);
      if (named) chunk.take(chunk.word());
    }
  }

  void read_old_palette(Bytes chunk) {
    std::size_t index = 0;
    for (int packets = chunk.word(); packets > 0; --packets) {
      index += chunk.byte();
      for (int count = (chunk.byte() + 255) % 256 + 1; count > 0; --count)
        palette_[index++ % palette_.size()] = chunk.color(false);
    }
  }

  Color next_pixel(Bytes& pixels, const Layer& layer) const {
    if (depth_ == 4) return pixels.color(true);
    const int value = pixels.byte();
    if (depth_ == 2) return Color::from_argb(pixels.byte(), value, value, value);
    return value == clear_index_ && !layer.opaque ? colors::clear : palette_[value];
  }

  void draw_cel(const Layer& layer, Bytes cel) {
    const int left = cel.signed_word();
    const int top = cel.signed_word();
    const int opacity = cel.byte() * layer.opacity;
    const int type = cel.word();
    if (layer.blends || (type != 0 && type != 2))
      throw Error("its blend modes and tile maps are not supported; export it as a PNG");
    cel.take(7);
    const int width = cel.word();
    const int height = cel.word();
    budget_.spend_on_image(width, height);
    const std::string unpacked =
        type == 2 ? inflated(cel.rest(), std::size_t{1} * width * height * depth_) : "";
    Bytes pixels(type == 2 ? std::string_view(unpacked) : cel.rest());
    for (int y = top; y < top + height; ++y) {
      for (int x = left; x < left + width; ++x) {
        const Color color = next_pixel(pixels, layer);
        picture_.set_pixel(
            x, y, composite(color.with_alpha(color.alpha() * opacity / (255 * 255)), picture_.pixel(x, y)));
      }
    }
  }

  Budget& budget_;
  Image picture_;
  int depth_ = 4;  ///< Bytes of a pixel.
  int clear_index_ = 0;
  bool layers_have_opacity_ = false;
  bool has_palette_ = false;
  std::array<Color, 256> palette_{};
  std::vector<Layer> layers_;
  std::vector<bool> shown_groups_;  ///< For each depth, whether the group around a layer there is visible.
};

}  // namespace

Image decode_aseprite(std::string_view bytes, Budget& budget) {
  Bytes file(bytes);
  Decoder decoder(Bytes(file.take(128)), budget);
  return decoder.decode(file.part());
}

}  // namespace kagari::levels
