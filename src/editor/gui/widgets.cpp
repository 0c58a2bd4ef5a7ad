#include "editor/gui/widgets.hpp"

#include <algorithm>
#include <cmath>

namespace kagari::editor {

namespace {

// A drag moves in the scale's own steps. At rest, a finer value is shown as it is.
int decimals_for(double number, const Scale& scale) {
  int decimals = scale.decimals;
  const auto hides_some = [&] { return std::abs(std::remainder(number * std::pow(10, decimals), 1)) > 1e-4; };
  const bool dragging =
      ImGui::IsMouseDragging(0, 1) && ImGui::GetStateStorage()->GetBool(ImGui::GetID("active"));
  while (!dragging && decimals < scale.decimals + 2 && hides_some()) ++decimals;
  return decimals;
}

}  // namespace

Box Box::take_top(float height) {
  const Box strip{at, {size.x, std::min(height, size.y)}};
  at.y += strip.size.y;
  size.y -= strip.size.y;
  return strip;
}

Box Box::take_bottom(float height) {
  const Box rest = take_top(std::max(size.y - height, 0.0F));
  return std::exchange(*this, rest);
}

Box Box::take_left(float width) {
  const Box strip{at, {std::min(width, size.x), size.y}};
  at.x += strip.size.x;
  size.x -= strip.size.x;
  return strip;
}

Box Box::take_right(float width) {
  const Box rest = take_left(std::max(size.x - width, 0.0F));
  return std::exchange(*this, rest);
}

Panel::Panel(const char* id, const Box& box, ImU32 color, ImGuiWindowFlags flags) {
  ImGui::SetNextWindowPos(im(box.at));
  ImGui::SetNextWindowSize({std::max(box.size.x, 1.0F), std::max(box.size.y, 1.0F)});
  ImGui::PushStyleColor(ImGuiCol_WindowBg, color);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {1, 1});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
  ImGui::Begin(id, nullptr,
               flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PopStyleVar(2);
  ImGui::PopStyleColor();
}

float room() { return std::max(ImGui::GetContentRegionAvail().x, 1.0F); }
Box last_box() { return {vec(ImGui::GetItemRectMin()), vec(ImGui::GetItemRectSize())}; }

bool hot_spot(const char* id, Vec2 size) {
  return ImGui::InvisibleButton(id, {std::max(size.x, 1.0F), std::max(size.y, 1.0F)});
}

void heading(const std::string& text) {
  Glyphs& glyphs = Gui::current().glyphs();
  glyphs.learn(text, Face::heading);
  ImFont* font = glyphs.font(Face::heading);
  const float height = glyphs.line_height(Face::heading);
  ImGui::GetWindowDrawList()->AddText(font, height, ImGui::GetCursorScreenPos(), ink::text, text.c_str());
  ImGui::Dummy(font->CalcTextSizeA(height, FLT_MAX, 0, text.c_str()));
}

void section(const char* text) {
  ImGui::Dummy({0, px(2)});
  ImGui::TextUnformatted(text);
  const Box label = last_box();
  const float y = std::floor(label.middle().y);
  ImGui::GetWindowDrawList()->AddRectFilled({label.end().x + px(8), y}, {label.at.x + room(), y + px(1)},
                                            ink::line);
  ImGui::Dummy({0, 0});
}

void wrapped(const std::string& text, ImU32 color) {
  ImGui::PushStyleColor(ImGuiCol_Text, color);
  ImGui::TextWrapped("%s", shown(text));
  ImGui::PopStyleColor();
}

void text_at(Vec2 top_left, ImU32 color, const std::string& text) {
  ImGui::GetWindowDrawList()->AddText(im(top_left), color, shown(text));
}

void tooltip(const char* text) {
  if (ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) && !ImGui::IsItemActive())
    ImGui::SetTooltip("%s", text);
}

void row_label(const std::string& text, ImU32 color) {
  const float width = std::min(px(112), std::floor(room() * 0.34F));
  const Vec2 at = vec(ImGui::GetCursorScreenPos());
  ImGui::Dummy({width, ImGui::GetFrameHeight()});
  ImGui::PushClipRect(im(at), im(last_box().end() + Vec2{px(4), 0}), true);
  text_at(at + Vec2{0, ImGui::GetStyle().FramePadding.y}, color, text);
  ImGui::PopClipRect();
  ImGui::SameLine();
}

void draw_picture(const Image& image, const Box& box, ImU32 tint) {
  const Vec2 size = image.size() * std::min(box.size.x / image.size().x, box.size.y / image.size().y);
  const Vec2 at{std::round(box.middle().x - size.x / 2), std::round(box.middle().y - size.y / 2)};
  ImGui::GetWindowDrawList()->AddImage(Gui::current().texture(image), im(at), im(at + size), {0, 0}, {1, 1},
                                       tint);
}

bool begin_popup_under(const char* id, const Box& button) {
  if (!ImGui::IsPopupOpen(id)) return false;
  const Vec2 screen = vec(ImGui::GetIO().DisplaySize);
  const bool leftward = button.at.x > screen.x / 2;
  const bool upward = button.end().y + px(240) > screen.y;
  const float y = upward ? button.at.y - px(2) : button.end().y + px(2);
  ImGui::SetNextWindowPos({leftward ? button.end().x : button.at.x, y}, ImGuiCond_Always,
                          {leftward ? 1.0F : 0.0F, upward ? 1.0F : 0.0F});
  ImGui::SetNextWindowSizeConstraints({button.size.x, 0},
                                      {FLT_MAX, std::max(upward ? y : screen.y - y, px(40))});
  return ImGui::BeginPopup(id);
}

bool icon_button(Icon icon, const char* help, bool lit, bool enabled) {
  const Scope scope(static_cast<std::size_t>(icon));
  const float side = ImGui::GetFrameHeight();
  const bool clicked = hot_spot("icon", {side, side}) && enabled;
  const bool hovered = enabled && ImGui::IsItemHovered();
  const Box box = last_box();
  if (hovered || lit)
    ImGui::GetWindowDrawList()->AddRectFilled(im(box.at), im(box.end()),
                                              hovered ? ink::hovered : ink::accent_wash, px(4));
  draw_icon(icon, box.middle(), !enabled ? ink::faint : lit ? ink::accent : hovered ? ink::text : ink::dim);
  tooltip(help);
  return clicked;
}

bool primary_button(const char* label, float width) {
  ImGui::PushStyleColor(ImGuiCol_Button, ink::accent);
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered, IM_COL32(255, 180, 104, 255));
  ImGui::PushStyleColor(ImGuiCol_ButtonActive, IM_COL32(226, 128, 40, 255));
  ImGui::PushStyleColor(ImGuiCol_Text, IM_COL32(28, 16, 4, 255));
  const bool clicked = ImGui::Button(label, {width, 0});
  ImGui::PopStyleColor(4);
  return clicked;
}

bool tabs(std::span<const char* const> labels, std::size_t& chosen, Vec2 size) {
  const std::size_t before = chosen;
  for (std::size_t i = 0; i < labels.size(); ++i) {
    const Scope scope(i);
    if (i > 0) ImGui::SameLine(0, 0);
    if (hot_spot("tab", {std::floor(size.x / static_cast<float>(labels.size())), size.y})) chosen = i;
    const Box box = last_box();
    const bool lit = i == before;
    text_at(box.middle() - vec(ImGui::CalcTextSize(labels[i])) / 2,
            lit || ImGui::IsItemHovered() ? ink::text : ink::dim, labels[i]);
    ImGui::GetWindowDrawList()->AddRectFilled({box.at.x, box.end().y - px(lit ? 2 : 1)}, im(box.end()),
                                              lit ? ink::accent : ink::line);
  }
  return chosen != before;
}

bool choice(const char* id, std::span<const char* const> labels, std::size_t& chosen, float width) {
  const Scope scope(id);
  const std::size_t before = chosen;
  ImGui::PushStyleVar(ImGuiStyleVar_ButtonTextAlign, {0, 0.5F});
  if (ImGui::Button((std::string(chosen < labels.size() ? labels[chosen] : "…") + "###choice").c_str(),
                    {width, 0}))
    ImGui::OpenPopup("choices");
  ImGui::PopStyleVar();
  const Box box = last_box();
  const Vec2 tip{box.end().x - px(11), box.middle().y + px(2)};
  ImGui::GetWindowDrawList()->AddTriangleFilled(im(tip), im(tip + Vec2{-px(4), -px(4)}),
                                                im(tip + Vec2{px(4), -px(4)}), ink::dim);
  if (!begin_popup_under("choices", box)) return false;
  for (std::size_t i = 0; i < labels.size(); ++i) {
    const Scope item(i);
    if (ImGui::Selectable(labels[i], i == before)) chosen = i;
  }
  ImGui::EndPopup();
  return chosen != before;
}

bool swatch(Color color, bool chosen, Vec2 size) {
  const Scope scope(std::size_t{color.argb});
  const bool clicked = hot_spot("swatch", size);
  const Box box = last_box();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(im(box.at), im(box.end()), im(color), px(4));
  const ImU32 edge = chosen ? ink::accent : ImGui::IsItemHovered() ? ink::text : IM_COL32(255, 255, 255, 28);
  list.AddRect(im(box.at), im(box.end()), edge, px(4), 0, px(1));
  return clicked;
}

bool number_field(const char* id, double& number, const Scale& scale, float width) {
  const Scope scope(id);
  const std::string format = "%." + std::to_string(decimals_for(number, scale)) + "f" + scale.unit;
  double edited = number;
  ImGui::SetNextItemWidth(std::max(width, 1.0F));
  const bool changed = ImGui::DragScalar("##number", ImGuiDataType_Double, &edited,
                                         static_cast<float>(scale.to - scale.from) / px(260), &scale.least,
                                         &scale.most, shown(format), ImGuiSliderFlags_AlwaysClamp);
  ImGui::GetStateStorage()->SetBool(ImGui::GetID("active"), ImGui::IsItemActive());
  if (!(ImGui::IsItemActive() && ImGui::GetIO().WantTextInput)) {
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    const Box box = last_box();
    const auto x_of = [&](double value) {
      const double share = std::clamp((value - scale.from) / (scale.to - scale.from), 0.0, 1.0);
      return std::round(box.at.x + px(3) + static_cast<float>(share) * (box.size.x - px(6)));
    };
    ImGui::GetWindowDrawList()->AddRectFilled({std::min(x_of(0), x_of(edited)), box.end().y - px(2)},
                                              {std::max(x_of(0), x_of(edited)), box.end().y},
                                              IM_COL32(255, 154, 60, 170));
  }
  if (!changed || !std::isfinite(edited)) return false;
  number = scale.decimals == 0 ? std::clamp(std::round(edited), scale.least, scale.most) : edited;
  return true;
}

bool easing_choice(Easing& easing, float width) {
  const std::vector<Easing> all = Easing::all();
  std::vector<std::string> names(all.size());
  std::vector<const char*> labels(all.size());
  std::size_t chosen = 0;
  for (std::size_t i = 0; i < all.size(); ++i) {
    labels[i] = (names[i] = all[i].name()).c_str();
    if (names[i] == easing.name()) chosen = i;
  }
  if (!choice("easing", labels, chosen, width)) return false;
  easing = all[chosen];
  return true;
}

}  // namespace kagari::editor
