#include "editor/gui/theme.hpp"

#include <initializer_list>

namespace kagari::editor {

void apply_theme(float scale) {
  ImGuiStyle& style = ImGui::GetStyle();
  style = ImGuiStyle();
  style.WindowPadding = {12, 10};
  style.FramePadding = {8, 4};
  style.ItemSpacing = {6, 5};
  style.ItemInnerSpacing = {6, 4};
  style.ScrollbarSize = 10;
  style.FrameRounding = style.GrabRounding = 4;
  style.PopupRounding = style.WindowRounding = 6;
  style.WindowBorderSize = 0;
  style.DisabledAlpha = 0.4F;
  style.AntiAliasedLinesUseTex = false;
  style.ScaleAllSizes(scale);

  const auto paint = [&](ImU32 color, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(color);
  };
  paint(ink::text, {ImGuiCol_Text});
  paint(ink::dim, {ImGuiCol_TextDisabled});
  paint(ink::panel, {ImGuiCol_WindowBg});
  paint(IM_COL32(34, 36, 45, 255), {ImGuiCol_PopupBg});
  paint(ink::well, {ImGuiCol_FrameBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive, ImGuiCol_TitleBgCollapsed});
  paint(IM_COL32(12, 13, 17, 255), {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive});
  paint(ink::raised, {ImGuiCol_Button, ImGuiCol_Header});
  paint(ink::hovered,
        {ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_ScrollbarGrab, ImGuiCol_Border});
  paint(ink::faint, {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_ScrollbarGrabHovered,
                     ImGuiCol_ScrollbarGrabActive});
  paint(ink::line, {ImGuiCol_Separator});
  paint(ink::accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
  paint(IM_COL32(255, 154, 60, 90), {ImGuiCol_TextSelectedBg});
  paint(0, {ImGuiCol_ScrollbarBg});
  paint(IM_COL32(0, 0, 0, 140), {ImGuiCol_ModalWindowDimBg});
}

}  // namespace kagari::editor
