#pragma once

#include <functional>
#include <optional>

#include "editor/gui/widgets.hpp"
#include "editor/model/values.hpp"

/// A control for each type of parameter. It starts after its row's label, and returns whether it changed.
namespace kagari::editor {

/// Asks for an image file, and later gives the parameter the value that the function makes of it.
using ImageRequest = std::function<void(std::function<Value(const Image&)>)>;

[[nodiscard]] Scale scale_of(std::string_view unit, double least, double most);
[[nodiscard]] std::string label(std::string_view name);
/// What is left of the row, but for so many icons at its end.
[[nodiscard]] float room_before(int icons);

bool flag_control(Value& value);
/// A list of numbers, side by side.
bool numbers_control(Value& list, const Scale& scale);
/// A number or a range, and the icon that makes the one the other.
bool spread_control(Value& value, const Scale& scale, float width);
bool curve_control(Value& value, const Scale& scale);
bool gradient_control(Value& value);
/// A row of hues.
std::optional<Color> hue_choice();

bool shape_control(Value& value, const ImageRequest& request);
bool image_control(Value& value, const ImageRequest& request);
bool attractors_control(Value& value);
/// The picture that an `image` parameter stands for; of a sheet, its first frame.
[[nodiscard]] Image picture_of(const Value& image);

}  // namespace kagari::editor
