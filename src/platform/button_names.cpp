#include "platform/button_names.hpp"

#include <algorithm>
#include <initializer_list>
#include <vector>

namespace kagari::platform {
namespace {

/// Names, separated by spaces, whose codes count up from `first`.
struct Run {
  int first;
  std::string_view names;
};

void add(std::vector<ButtonName>& all, const std::string& prefix, InputEvent::Kind kind,
         std::initializer_list<Run> runs) {
  for (auto [code, names] : runs) {
    while (!names.empty()) {
      const std::string_view name = names.substr(0, names.find(' '));
      all.push_back({prefix + std::string(name), kind, code++});
      names.remove_prefix(std::min(names.size(), name.size() + 1));
    }
  }
}

std::vector<ButtonName> list_buttons() {
  std::vector<ButtonName> all;
  // clang-format off
  add(all, "K_", InputEvent::Kind::key, {
      {1, "ESCAPE 1 2 3 4 5 6 7 8 9 0 MINUS EQUALS BACK TAB"},
      {16, "Q W E R T Y U I O P LBRACKET RBRACKET RETURN LCONTROL"},
      {30, "A S D F G H J K L SEMICOLON APOSTROPHE GRAVE LSHIFT BACKSLASH"},
      {44, "Z X C V B N M COMMA PERIOD SLASH RSHIFT MULTIPLY LMENU SPACE CAPITAL"},
      {59, "F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 NUMLOCK SCROLL"},
      {71, "NUMPAD7 NUMPAD8 NUMPAD9 SUBTRACT NUMPAD4 NUMPAD5 NUMPAD6 ADD NUMPAD1 NUMPAD2 NUMPAD3 NUMPAD0 DECIMAL"},
      {86, "OEM_102 F11 F12"}, {100, "F13 F14 F15"}, {112, "KANA"}, {115, "ABNT_C1"}, {121, "CONVERT"},
      {123, "NOCONVERT"}, {125, "YEN ABNT_C2"}, {141, "NUMPADEQUALS"},
      {144, "PREVTRACK AT COLON UNDERLINE KANJI STOP AX UNLABELED"}, {153, "NEXTTRACK"},
      {156, "NUMPADENTER RCONTROL"}, {160, "MUTE CALCULATOR PLAYPAUSE"}, {164, "MEDIASTOP"},
      {174, "VOLUMEDOWN"}, {176, "VOLUMEUP"}, {178, "WEBHOME NUMPADCOMMA"}, {181, "DIVIDE"},
      {183, "SYSRQ RMENU"}, {197, "PAUSE"}, {199, "HOME UP PRIOR"}, {203, "LEFT"}, {205, "RIGHT"},
      {207, "END DOWN NEXT INSERT DELETE"}, {219, "LWIN RWIN APPS POWER SLEEP"}, {227, "WAKE"},
      {229, "WEBSEARCH WEBFAVORITES WEBREFRESH WEBSTOP WEBFORWARD WEBBACK MYCOMPUTER MAIL MEDIASELECT"},
      // Synonyms.
      {14, "BACKSPACE"}, {55, "NUMPADSTAR LALT"}, {58, "CAPSLOCK"}, {74, "NUMPADMINUS"}, {78, "NUMPADPLUS"},
      {83, "NUMPADPERIOD"}, {144, "CIRCUMFLEX"}, {181, "NUMPADSLASH"}, {184, "RALT"}, {200, "UPARROW PGUP"},
      {203, "LEFTARROW"}, {205, "RIGHTARROW"}, {208, "DOWNARROW PGDN"}});
  add(all, "M_", InputEvent::Kind::mouse_button, {{0, "LBUTTON RBUTTON MBUTTON"}});
  add(all, "P_", InputEvent::Kind::pad_button, {
      {0, "LEFT RIGHT UP DOWN"}, {0, "L_LEFT L_RIGHT L_UP L_DOWN"},
      {4, "BUTTON0 BUTTON1 BUTTON2 BUTTON3 BUTTON4 BUTTON5 BUTTON6 BUTTON7"},
      {12, "BUTTON8 BUTTON9 BUTTON10 BUTTON11 BUTTON12 BUTTON13 BUTTON14 BUTTON15"},
      {20, "D_LEFT D_RIGHT D_UP D_DOWN R_LEFT R_RIGHT R_UP R_DOWN"}});
  // clang-format on
  return all;
}

template <class Test>
const ButtonName* find_first(Test matches) {
  const auto all = button_names();
  const auto found = std::find_if(all.begin(), all.end(), matches);
  return found == all.end() ? nullptr : &*found;
}

}  // namespace

std::span<const ButtonName> button_names() {
  static const std::vector<ButtonName> all = list_buttons();
  return all;
}

const ButtonName* find_button(std::string_view name) {
  return find_first([&](const ButtonName& each) { return each.name == name; });
}

const ButtonName* find_button(InputEvent::Kind kind, int code) {
  return find_first([&](const ButtonName& each) { return each.kind == kind && each.code == code; });
}

}  // namespace kagari::platform
