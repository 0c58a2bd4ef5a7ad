#include "platform/button_labels.hpp"

#include <utf8proc.h>

#include <array>
#include <string_view>
#include <utility>

#include "core/lower_case.hpp"
#include "platform/button_names.hpp"
#include "platform/sdl_keys.hpp"

namespace kagari::platform {
namespace {

// clang-format off
/// The keys whose K_ name would not do.
constexpr auto key_labels = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"ESCAPE", "Esc"}, {"MINUS", "-"}, {"EQUALS", "="}, {"BACK", "Backspace"}, {"LBRACKET", "["},
    {"RBRACKET", "]"}, {"RETURN", "Enter"}, {"LCONTROL", "Left Ctrl"}, {"RCONTROL", "Right Ctrl"},
    {"SEMICOLON", ";"}, {"APOSTROPHE", "'"}, {"GRAVE", "`"}, {"LSHIFT", "Left Shift"}, {"RSHIFT", "Right Shift"},
    {"BACKSLASH", "\\"}, {"COMMA", ","}, {"PERIOD", "."}, {"SLASH", "/"}, {"LMENU", "Left Alt"},
    {"RMENU", "Right Alt"}, {"CAPITAL", "Caps Lock"}, {"NUMLOCK", "Num Lock"}, {"SCROLL", "Scroll Lock"},
    {"MULTIPLY", "Num *"}, {"SUBTRACT", "Num -"}, {"ADD", "Num +"}, {"DECIMAL", "Num ."}, {"DIVIDE", "Num /"},
    {"NUMPADEQUALS", "Num ="}, {"NUMPADCOMMA", "Num ,"}, {"NUMPADENTER", "Num Enter"}, {"OEM_102", "<"},
    {"ABNT_C1", "/"}, {"ABNT_C2", "Num ."}, {"KANA", "かな"}, {"CONVERT", "変換"}, {"NOCONVERT", "無変換"},
    {"KANJI", "半角/全角"}, {"YEN", "¥"}, {"PREVTRACK", "^"}, {"AT", "@"}, {"COLON", ":"}, {"UNDERLINE", "_"},
    {"SYSRQ", "Print Screen"}, {"PRIOR", "Page Up"}, {"NEXT", "Page Down"}, {"LWIN", "Left Win"},
    {"RWIN", "Right Win"}, {"APPS", "Menu"},
});

constexpr std::array<std::string_view, mouse_button_count> mouse_labels{
    "Left click", "Right click", "Middle click"};

constexpr std::array<std::string_view, pad_button_count> pad_labels{
    "Stick left", "Stick right", "Stick up", "Stick down",
    "Pad A", "Pad B", "Pad X", "Pad Y", "LB", "RB", "Back", "Start", "LS", "RS", "LT", "RT", "Guide",
    "Pad 14", "Pad 15", "Pad 16",
    "D-pad left", "D-pad right", "D-pad up", "D-pad down",
    "R stick left", "R stick right", "R stick up", "R stick down"};
// clang-format on

std::string usual_label(int code) {
  const ButtonName* named = find_button(InputEvent::Kind::key, code);
  if (named == nullptr) return "Key " + std::to_string(code);
  const std::string name = named->name.substr(2);
  for (const auto& [known, label] : key_labels) {
    if (known == name) return std::string(label);
  }
  return name.starts_with("NUMPAD") ? "Num " + name.substr(6) : name[0] + lower_case(name.substr(1));
}

std::string capital(char32_t character) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto length =
      utf8proc_encode_char(utf8proc_toupper(static_cast<utf8proc_int32_t>(character)), bytes.data());
  return {bytes.begin(), bytes.begin() + length};
}

}  // namespace

std::string label_of(Button button, bool as_printed) {
  const auto code = static_cast<std::size_t>(button.code);
  if (button.device == InputDevice::mouse) return std::string(mouse_labels.at(code));
  if (button.device == InputDevice::pad) return std::string(pad_labels.at(code));

  std::string label = usual_label(button.code);
  const bool types = label.size() == 1 && !(label[0] >= '0' && label[0] <= '9');
  const char32_t printed = as_printed && types ? character_on(static_cast<Key>(button.code)) : 0;
  return printed != 0 ? capital(printed) : label;
}

}  // namespace kagari::platform
