#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "kagari/image/image.hpp"
#include "kagari/text/font.hpp"

namespace kagari::scene {

/// All that shows in a text field. Offsets are in bytes of `text`, which has any composition in it.
struct FieldLook {
  struct Span {
    std::size_t start = 0;
    std::size_t end = 0;

    bool operator==(const Span&) const = default;
  };

  std::string text;
  std::string placeholder;
  std::size_t caret = 0;
  Span selection{};
  Span composition{};
  Span clause{};  ///< The part of the composition that is being converted.
  bool focused = false;
  bool caret_lit = false;
  int width = 0;
  Color color;
  Color highlight;
  std::optional<Color> background;

  bool operator==(const FieldLook&) const = default;
};

/// A text field, laid out and painted. Positions are pixels from its top left.
class FieldPicture {
 public:
  /// Scrolls as little as it can from where `before` was, to keep the caret in sight.
  FieldPicture(FieldLook look, Font font, const FieldPicture* before);

  [[nodiscard]] static int height_for(const Font& font);

  [[nodiscard]] bool shows(const FieldLook& look, const Font& font) const;
  [[nodiscard]] const Image& image() const { return image_; }
  [[nodiscard]] int x_of(std::size_t offset) const;
  /// Of the boundary between clusters that is nearest.
  [[nodiscard]] std::size_t offset_at(double x) const;
  /// Of the cluster that lies there.
  [[nodiscard]] std::size_t offset_under(double x) const;
  [[nodiscard]] std::size_t bytes() const;

 private:
  struct Stop {
    std::size_t offset;
    int x;  // From the start of the text.
  };

  [[nodiscard]] int padding() const;
  [[nodiscard]] int caret_width() const;
  [[nodiscard]] std::size_t stop_under(double x) const;
  void paint_frame();
  void paint_line(Image line) const;

  FieldLook look_;
  Font font_;
  std::vector<Stop> stops_;
  int scroll_ = 0;
  Image image_;
};

}  // namespace kagari::scene
