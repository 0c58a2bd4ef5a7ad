#include "editor/gui/gui.hpp"

#include <algorithm>
#include <cmath>

#include "editor/gui/theme.hpp"
#include "editor/gui/versions.hpp"
#include "kagari/core/error.hpp"
#include "kagari/platform/text_input.hpp"
#include "kagari/platform/window.hpp"

namespace kagari::editor {
namespace {

constexpr float wheel_notch = 120;

constexpr ClipboardCalls clipboard_calls{
    [] {
      static std::string text;
      text = Gui::current().window().clipboard();
      return shown(text);
    },
    [](const char* text) { Gui::current().window().set_clipboard(text); }};

Color color_of(ImU32 packed) {
  const auto at = [&](int shift) { return static_cast<int>(packed >> shift); };
  return Color::from_argb(at(IM_COL32_A_SHIFT), at(IM_COL32_R_SHIFT), at(IM_COL32_G_SHIFT),
                          at(IM_COL32_B_SHIFT));
}

Rect rect_of(const ImVec4& clip) {
  const auto whole = [](float edge) { return static_cast<int>(std::clamp(edge, 0.0F, 1e5F)); };
  return {whole(clip.x), whole(clip.y), whole(clip.z) - whole(clip.x), whole(clip.w) - whole(clip.y)};
}

Cursor cursor_of(ImGuiMouseCursor cursor) {
  switch (cursor) {
    case ImGuiMouseCursor_TextInput:
      return Cursor::text;
    case ImGuiMouseCursor_ResizeAll:
      return Cursor::resize_all;
    case ImGuiMouseCursor_ResizeEW:
      return Cursor::resize_horizontal;
    case ImGuiMouseCursor_Hand:
      return Cursor::hand;
    default:
      return Cursor::arrow;
  }
}

/// Whether six corners are ImGui's two triangles for an upright rectangle of whole pixels and one colour.
bool is_block(std::span<const Vertex> corners) {
  const Vec2 from = corners[0].position;
  const Vec2 to = corners[2].position;
  const std::array expected{from, Vec2{to.x, from.y}, to, from, to, Vec2{from.x, to.y}};
  for (std::size_t i = 0; i < expected.size(); ++i) {
    if (corners[i].position != expected.at(i) || corners[i].color != corners[0].color) return false;
  }
  const auto is_whole = [](float edge) { return edge == std::floor(edge) && std::abs(edge) < 1e5F; };
  return is_whole(from.x) && is_whole(from.y) && is_whole(to.x) && is_whole(to.y) && from.x < to.x &&
         from.y < to.y;
}

/// Panels, glyphs and pictures are nearly all the pixels, and are much quicker as boxes and copies.
bool draw_block(Canvas& canvas, const Image& image, std::span<const Vertex> corners) {
  if (corners.size() < 6 || !is_block(corners)) return false;
  const Vec2 from = corners[0].position;
  const Vec2 size = corners[2].position - from;
  const auto whole = [](float number) { return static_cast<int>(std::lround(number)); };
  if (!image) {
    canvas.draw_box_fill(whole(from.x), whole(from.y), whole(from.x + size.x) - 1, whole(from.y + size.y) - 1,
                         corners[0].color);
    return true;
  }
  const Rect part{whole(corners[0].texel.x), whole(corners[0].texel.y), whole(size.x), whole(size.y)};
  if (length(corners[2].texel - corners[0].texel - size) > 0.01F ||
      intersection(part, image.bounds()) != part)
    return false;
  canvas.draw(image.view(part), from, {.tint = corners[0].color});
  return true;
}

void draw_run(Canvas& canvas, const Image& image, std::span<const Vertex> run) {
  std::size_t first = 0;
  for (std::size_t next = 0; next < run.size(); next += 3) {
    if (run.size() - next < 6 || !is_block(run.subspan(next))) continue;
    if (first < next) canvas.draw_triangles(image, run.subspan(first, next - first));
    first = draw_block(canvas, image, run.subspan(next)) ? next + 6 : next;
    next += 3;
  }
  if (first < run.size()) canvas.draw_triangles(image, run.subspan(first));
}

}  // namespace

Gui::Gui(Window& window, const Input& input, bool in_japanese)
    : japanese(in_japanese),
      window_(window),
      input_(input),
      context_(ImGui::CreateContext()),
      wheel_(input.wheel()) {
  ImGui::SetCurrentContext(context_);
  ImGuiIO& io = ImGui::GetIO();
  io.UserData = this;
  io.IniFilename = nullptr;
  io.LogFilename = nullptr;
  io.BackendFlags = ImGuiBackendFlags_RendererHasVtxOffset;
  io.ConfigDragClickToInputText = true;
  set_up_context(clipboard_calls);
}

Gui::~Gui() { ImGui::DestroyContext(context_); }

Gui& Gui::current() { return *static_cast<Gui*>(ImGui::GetIO().UserData); }

void Gui::begin(float scale) {
  make_current();
  if (std::exchange(scale_, scale) != scale) apply_theme(scale);
  read_input();
  glyphs_.update(scale);
  textures_.clear();
  ImGuiIO& io = ImGui::GetIO();
  io.Fonts->SetTexID(texture(glyphs_.atlas()));
  io.DisplaySize = {window_.canvas().image().size().x, window_.canvas().image().size().y};
  io.DeltaTime = static_cast<float>(window_.period());
  ImGui::NewFrame();
}

void Gui::read_input() {
  const double turned = 1.0 * input_.wheel() - std::exchange(wheel_, input_.wheel());
  feed_input(input_, window_.pointer(), static_cast<float>(turned) / wheel_notch);
  for (const Typing& typing : input_.typing()) {
    if (typing.kind == Typing::Kind::text) ImGui::GetIO().AddInputCharactersUTF8(shown(typing.text));
  }
}

void Gui::end() {
  const ImGuiIO& io = ImGui::GetIO();
  TextInput& text = window_.text_input();
  if (io.WantTextInput && !text.has_focus(focus_)) focus_ = text.take_focus();
  io.WantTextInput ? text.keep_focus(focus_) : text.drop_focus(focus_);
  // A game's own cursor is left alone.
  const ImGuiMouseCursor cursor = ImGui::GetMouseCursor();
  if (std::exchange(cursor_, cursor) != cursor) window_.set_cursor(cursor_of(cursor));

  ImGui::Render();
  Canvas& canvas = window_.canvas();
  const View before = std::exchange(canvas.view, {});
  const ImDrawData& data = *ImGui::GetDrawData();
  for (int i = 0; i < data.CmdListsCount; ++i) draw(*data.CmdLists[i], canvas);
  canvas.view = before;
}

void Gui::draw(const ImDrawList& list, Canvas& canvas) const {
  std::vector<Vertex> run;
  for (const ImDrawCmd& command : list.CmdBuffer) {
    const Rect clip = rect_of(command.ClipRect);
    if (command.ElemCount == 0 || clip.empty()) continue;
    const Image& image = textures_.at((std::size_t)command.GetTexID() - 1);  // NOLINT: a pointer or a number
    const auto corner = [&](unsigned index) -> const ImDrawVert& {
      const unsigned vertex = command.VtxOffset + list.IdxBuffer[static_cast<int>(command.IdxOffset + index)];
      return list.VtxBuffer[static_cast<int>(vertex)];
    };
    // Clipping columns costs the CPU device a copy of all that is beside them, and few commands need it.
    canvas.view.clip = Rect{0, clip.y, canvas.width(), clip.height};
    for (unsigned index = 0; index < command.ElemCount; ++index) {
      const float x = corner(index).pos.x;
      if (x < command.ClipRect.x || x > command.ClipRect.z) canvas.view.clip = clip;
    }
    // A triangle that samples one point is a plain shape, and needs no image.
    const auto is_plain = [&](unsigned first) {
      return corner(first).uv.x == corner(first + 2).uv.x && corner(first).uv.y == corner(first + 2).uv.y;
    };
    for (unsigned index = 0; index < command.ElemCount;) {
      const bool plain = is_plain(index);
      for (run.clear(); index < command.ElemCount && (index % 3 != 0 || is_plain(index) == plain); ++index) {
        const ImDrawVert& each = corner(index);
        const Vec2 texel{each.uv.x * image.size().x, each.uv.y * image.size().y};
        run.push_back({{each.pos.x, each.pos.y}, plain ? Vec2{} : texel, color_of(each.col)});
      }
      draw_run(canvas, plain ? Image{} : image, run);
    }
  }
}

ImTextureID Gui::texture(const Image& image) {
  textures_.push_back(image);
  return (ImTextureID)textures_.size();  // NOLINT: a pointer or a number
}

bool Gui::shortcut(Key key, bool control, bool shift) const {
  if (ImGui::GetIO().WantTextInput || ImGui::IsAnyItemActive() ||
      ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup))
    return false;
  return std::ranges::any_of(input_.typing(), [&](const Typing& each) {
    return each.kind == Typing::Kind::press && each.label == key &&
           (each.control || each.command) == control && each.shift == shift;
  });
}

float checked_scale(float scale) {
  if (scale >= 0.5F && scale <= 4) return scale;
  throw InvalidArgument("the editor's scale must be from 0.5 to 4, not " + to_text(scale));
}

float px(float units) { return std::round(units * Gui::current().scale()); }

const char* tr(const char* english, const char* japanese) {
  Gui& gui = Gui::current();
  if (gui.japanese) gui.glyphs().learn(japanese);
  return gui.japanese ? japanese : english;
}

const char* shown(const std::string& text) {
  Gui::current().glyphs().learn(text);
  return text.c_str();
}

}  // namespace kagari::editor
