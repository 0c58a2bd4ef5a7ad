#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "kagari/image/image.hpp"
#include "kagari/scene/widget.hpp"
#include "kagari/text/font.hpp"

namespace kagari {

struct LabelStyle {
  double size = 24;            ///< Pixels, of a line. At least 1.
  std::optional<Font> font{};  ///< In place of the default face at `size`.
  Color color = colors::white;
  std::optional<Color> edge{};   ///< Of an outline.
  double scale = 1;              ///< Stretches the painted letters, which is cheap to tween.
  std::optional<double> wrap{};  ///< The most pixels in a line, before `scale`: see wrap_text. At least 1.
};

/// Text that is placed by its middle, and can be tweened or follow something. "\n" starts a new line.
class Label : public Widget, public LabelStyle {
 public:
  explicit Label(std::string text = {}, WidgetDef def = {}, LabelStyle style = {});
  explicit Label(std::function<std::string()> source, WidgetDef def = {}, LabelStyle style = {});

  std::string text;                     ///< UTF-8.
  std::function<std::string()> source;  ///< If set, it gives `text` whenever the label is drawn or measured.

  /// The width and height of the text, as scaled.
  [[nodiscard]] Point extent();
  /// The text as it is broken.
  [[nodiscard]] std::vector<std::string> lines();
  [[nodiscard]] std::size_t bytes() const override;

 private:
  /// All that the picture depends on.
  struct Look {
    std::string text;
    const void* face = nullptr;
    Color color;
    std::optional<Color> edge;
    Align align = Align::center;
    double wrap = 0;

    friend bool operator==(const Look&, const Look&) = default;
  };

  void paint(Canvas& canvas) override;
  void refresh();
  [[nodiscard]] Font face() const;
  [[nodiscard]] double line_width() const;
  [[nodiscard]] Point painted_extent() const;

  Look look_;
  std::optional<Font> painted_font_;
  bool painted_in_default_font_ = false;
  Image picture_;
};

}  // namespace kagari
