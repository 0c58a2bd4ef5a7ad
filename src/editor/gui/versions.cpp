#include "editor/gui/versions.hpp"

#include <algorithm>
#include <array>

namespace kagari::editor {
namespace {

struct KeyPair {
  Key ours;
  ImGuiKey theirs;
};

// clang-format off
constexpr std::array<KeyPair, 18> keys{{
    {Key::tab, ImGuiKey_Tab}, {Key::left, ImGuiKey_LeftArrow}, {Key::right, ImGuiKey_RightArrow},
    {Key::up, ImGuiKey_UpArrow}, {Key::down, ImGuiKey_DownArrow}, {Key::home, ImGuiKey_Home},
    {Key::end, ImGuiKey_End}, {Key::del, ImGuiKey_Delete}, {Key::backspace, ImGuiKey_Backspace},
    {Key::enter, ImGuiKey_Enter}, {Key::escape, ImGuiKey_Escape}, {Key::space, ImGuiKey_Space},
    {Key::a, ImGuiKey_A}, {Key::c, ImGuiKey_C}, {Key::v, ImGuiKey_V}, {Key::x, ImGuiKey_X},
    {Key::y, ImGuiKey_Y}, {Key::z, ImGuiKey_Z},
}};
// clang-format on

// Not Input::down, which counts a linked pad button too.
bool is_down(const Input& input, Key key) {
  const auto pressed = [&](const Typing& each) {
    return each.kind == Typing::Kind::press &&
           (each.label == key || (key == Key::enter && each.key == Key::numpad_enter));
  };
  const bool repeats =
      key < Key::q || key >= Key::home;  // Letters go by their labels, which only presses carry.
  return (repeats && input.held(key)) || std::ranges::any_of(input.typing(), pressed);
}

}  // namespace

void set_up_context(const ClipboardCalls& calls) {
  ImGuiIO& io = ImGui::GetIO();
  void* data = const_cast<ClipboardCalls*>(&calls);
  io.ConfigMacOSXBehaviors = false;
#if IMGUI_VERSION_NUM >= 19110
  ImGuiPlatformIO& platform = ImGui::GetPlatformIO();
  platform.Platform_ClipboardUserData = data;
  platform.Platform_GetClipboardTextFn = [](ImGuiContext*) {
    return static_cast<ClipboardCalls*>(ImGui::GetPlatformIO().Platform_ClipboardUserData)->get();
  };
  platform.Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) {
    static_cast<ClipboardCalls*>(ImGui::GetPlatformIO().Platform_ClipboardUserData)->set(text);
  };
#else
  io.ClipboardUserData = data;
  io.GetClipboardTextFn = [](void* own) { return static_cast<ClipboardCalls*>(own)->get(); };
  io.SetClipboardTextFn = [](void* own, const char* text) { static_cast<ClipboardCalls*>(own)->set(text); };
#endif
#if IMGUI_VERSION_NUM >= 18800
  io.ConfigInputTrickleEventQueue = false;
#else
  for (const KeyPair& key : keys) io.KeyMap[key.theirs] = static_cast<int>(key.ours);
#endif
}

void feed_input(const Input& input, Vec2 pointer, float wheel) {
  ImGuiIO& io = ImGui::GetIO();
  const auto either = [&](Key one, Key other) { return input.down(one) || input.down(other); };
  const bool control =
      either(Key::left_control, Key::right_control) || either(Key::left_command, Key::right_command);
  const bool shift = either(Key::left_shift, Key::right_shift);
  const bool alt = either(Key::left_alt, Key::right_alt);
#if IMGUI_VERSION_NUM >= 18900
  io.AddKeyEvent(ImGuiMod_Ctrl, control);
  io.AddKeyEvent(ImGuiMod_Shift, shift);
  io.AddKeyEvent(ImGuiMod_Alt, alt);
#elif IMGUI_VERSION_NUM >= 18800
  io.AddKeyEvent(ImGuiKey_ModCtrl, control);
  io.AddKeyEvent(ImGuiKey_ModShift, shift);
  io.AddKeyEvent(ImGuiKey_ModAlt, alt);
#else
  io.KeyCtrl = control;
  io.KeyShift = shift;
  io.KeyAlt = alt;
#endif
#if IMGUI_VERSION_NUM >= 18800
  for (const KeyPair& key : keys) io.AddKeyEvent(key.theirs, is_down(input, key.ours));
  io.AddMousePosEvent(pointer.x, pointer.y);
  io.AddMouseWheelEvent(0, wheel);
  for (int i = 0; i < mouse_button_count; ++i)
    io.AddMouseButtonEvent(i, input.down(static_cast<MouseButton>(i)));
#else
  for (const KeyPair& key : keys) io.KeysDown[static_cast<int>(key.ours)] = is_down(input, key.ours);
  io.MousePos = {pointer.x, pointer.y};
  io.MouseWheel = wheel;
  for (int i = 0; i < mouse_button_count; ++i) io.MouseDown[i] = input.down(static_cast<MouseButton>(i));
#endif
}

int reserve_glyph(ImFont* font, char32_t code, int width, int height, int advance, int left) {
  const auto letter = static_cast<ImWchar>(code);
  const int number = ImGui::GetIO().Fonts->AddCustomRectFontGlyph(
      font, letter, width, height, static_cast<float>(advance), {static_cast<float>(left), 0});
#if IMGUI_VERSION_NUM >= 19200
  // It is taken for a picture, which the colour of the text would not tint.
  if (ImFontGlyph* glyph = font->GetFontBaked(font->LegacySize)->FindGlyphNoFallback(letter))
    glyph->Colored = 0;
#endif
  return number;
}

Rect place_of_glyph(int number) {
#if IMGUI_VERSION_NUM >= 19200
  ImFontAtlasRect place;
  ImGui::GetIO().Fonts->GetCustomRect(number, &place);
  return {place.x, place.y, place.w, place.h};
#else
  const ImFontAtlasCustomRect& place = *ImGui::GetIO().Fonts->GetCustomRectByIndex(number);
  return {place.X, place.Y, place.Width, place.Height};
#endif
}

}  // namespace kagari::editor
