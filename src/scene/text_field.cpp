// What the keys and the mouse do to a text field.
#include "kagari/scene/text_field.hpp"

#include <cmath>
#include <tuple>
#include <utility>
#include <vector>

#include "kagari/platform/text_input.hpp"
#include "kagari/platform/window.hpp"
#include "scene/editing_keys.hpp"
#include "scene/field_picture.hpp"

namespace kagari {
namespace {

constexpr double double_click_seconds = 0.45;
constexpr float double_click_pixels = 4;

}  // namespace

TextField::TextField(WidgetDef def, TextFieldStyle style)
    : Widget(std::move(def)), TextFieldStyle(std::move(style)) {}

void TextField::focus(Window& window) {
  window_ = &window;
  if (focused()) return;
  blur();
  focus_.editor = window.text_input().take_focus();
  sample_ = window.input().samples();
  idle_frames_ = 0;
}

void TextField::blur() {
  if (window_ != nullptr) window_->text_input().drop_focus(std::exchange(focus_.editor, 0));
  dragging_ = false;
  if (composition().empty()) return;
  const std::string before = text();
  editor.insert(std::exchange(composition_, {}).text);
  changed_ = changed_ || text() != before;
}

bool TextField::focused() const {
  return window_ != nullptr && window_->text_input().has_focus(focus_.editor);
}

void TextField::update() {
  if (window_ == nullptr) return;
  const bool usable = visible && !vanished();
  if (!usable || !focused()) blur();
  window_->text_input().keep_focus(focus_.editor);

  const Input& input = window_->input();
  if (usable && std::exchange(sample_, input.samples()) != input.samples()) {
    ++idle_frames_;
    if (focused()) {
      if (std::exchange(composition_, input.composition()) != composition_) idle_frames_ = 0;
      // Copied, since a callback may take another sample.
      for (const Typing& each : std::vector(input.typing().begin(), input.typing().end())) {
        if (focused() && !take_typing(each)) return;
      }
    }
    take_mouse();
  }
  std::ignore = report_change();
}

/// Like report_change, false if a callback has destroyed the field.
bool TextField::take_typing(const Typing& typing) {
  if (typing.kind == Typing::Kind::release) return true;
  idle_frames_ = 0;
  clicks_ = 0;
  const bool submits = (typing.key == Key::enter || typing.key == Key::numpad_enter) && !typing.alt;
  if (!submits && typing.key != Key::escape) {
    const std::string before = text();
    typing.kind == Typing::Kind::text ? editor.insert(typing.text)
                                      : scene::apply_editing_key(typing, editor, *window_);
    changed_ = changed_ || text() != before;
    return true;
  }
  if (typing.repeat) return true;

  const auto self = address();
  if (!report_change()) return false;
  if (const auto tell = on_submit; tell && submits) {
    tell(std::string(text()));
  } else if (const auto cancel = on_cancel; cancel && !submits) {
    cancel();
  }
  return *self == this;
}

bool TextField::report_change() {
  const auto self = address();
  if (!std::exchange(changed_, false)) return true;
  if (const auto tell = on_change) tell(std::string(text()));
  return *self == this;
}

void TextField::take_mouse() {
  const Input& input = window_->input();
  dragging_ = dragging_ && input.down(MouseButton::left);
  const bool pushed = input.pushed(MouseButton::left);
  if (!picture_ || !(pushed || dragging_)) return;

  const Vec2 pointer = window_->pointer();
  const Point spot = Point(view_.origin) + rotated(Point(pointer), -view_.angle) / view_.zoom - corner_;
  const Vec2 size = picture_->image().size();
  if (!pushed) {
    editor.select(editor.anchor(), picture_->offset_at(spot.x));
    idle_frames_ = 0;
  } else if (spot.x >= 0 && spot.y >= 0 && spot.x < size.x && spot.y < size.y) {
    click(spot.x, pointer);
  } else {
    blur();
  }
}

void TextField::click(double x, Vec2 pointer) {
  if (!composition().empty()) blur();  // Confirms it.
  const Input& input = window_->input();
  const bool extends = focused() && (input.held(Key::left_shift) || input.held(Key::right_shift));
  const bool again = focused() &&
                     static_cast<double>(idle_frames_) * window_->period() <= double_click_seconds &&
                     length(pointer - clicked_at_) <= double_click_pixels;
  focus(*window_);
  clicks_ = again ? clicks_ % 3 + 1 : 1;
  clicked_at_ = pointer;
  idle_frames_ = 0;
  dragging_ = clicks_ == 1;

  const std::size_t offset = picture_->offset_at(x);
  if (clicks_ == 1) editor.select(extends ? editor.anchor() : offset, offset);
  if (clicks_ == 2) editor.select_word(picture_->offset_under(x));
  if (clicks_ == 3) editor.select_all();
}

}  // namespace kagari
