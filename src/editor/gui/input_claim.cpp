#include "editor/gui/input_claim.hpp"

#include <algorithm>
#include <array>

#include "kagari/platform/window.hpp"

namespace kagari::editor {
namespace {

constexpr std::array command_keys{Key::left_control, Key::right_control, Key::left_command,
                                  Key::right_command};
constexpr std::array editing_keys{Key::left_shift, Key::right_shift, Key::left_alt, Key::right_alt, Key::del};

}  // namespace

void InputClaim::renew(const Wish& wish) {
  wish_ = wish;
  renewed_in_ = window_.frames_presented();
}

bool InputClaim::has_pointer() const {
  // The window's own pointer is not moved until the events have been through here.
  const WindowDef& def = window_.def();
  const Vec2 pointer =
      Vec2(Vector<int>(input_.mouse_x(), input_.mouse_y())) / (def.full_screen ? 1 : def.scale);
  const Box& box = wish_.box;
  return wish_.everywhere || (pointer.x >= box.at.x && pointer.y >= box.at.y && pointer.x < box.end().x &&
                              pointer.y < box.end().y);
}

void InputClaim::filter(std::vector<InputEvent>& events) {
  input_.sample(events);
  if (window_.frames_presented() > renewed_in_ + 1) return;
  std::erase_if(events, [&](const InputEvent& event) { return takes(event); });
}

bool InputClaim::takes(const InputEvent& event) const {
  using Kind = InputEvent::Kind;
  if (event.kind == Kind::wheel || (event.kind == Kind::mouse_button && event.value != 0))
    return has_pointer();
  if (event.kind == Kind::key_repeat || (event.kind == Kind::key && event.value != 0))
    return takes_key(event);
  return event.kind == Kind::text && wish_.all_keys;
}

bool InputClaim::takes_key(const InputEvent& press) const {
  const auto label = static_cast<Key>(press.x != 0 ? press.x : press.code);
  const bool commands = std::ranges::any_of(command_keys, [&](Key key) { return input_.held(key); });
  if (wish_.all_keys || (wish_.saving_key && commands && label == Key::s)) return true;
  return wish_.editing_keys && has_pointer() && (commands || std::ranges::count(editing_keys, label) > 0);
}

}  // namespace kagari::editor
