#include "editor/panels/viewport.hpp"

#include <algorithm>

namespace kagari::editor {
namespace {

constexpr float least_zoom = 0.1F;
constexpr float most_zoom = 8;
constexpr float far_back = -2e9F;
constexpr float farthest = 100'000;

Vec2 held_near(Vec2 place) {
  return {std::clamp(place.x, -farthest, farthest), std::clamp(place.y, -farthest, farthest)};
}

}  // namespace

void Viewport::begin(const Box& box) {
  box_ = box;
  const int width = std::max(static_cast<int>(box.size.x), 1);
  const int height = std::max(static_cast<int>(box.size.y), 1);
  if (canvas_.width() != width || canvas_.height() != height) canvas_.resize(width, height);
  if (const std::optional<Area> area = std::exchange(wanted_, std::nullopt)) {
    const Vec2 size = (area->high - area->low) * (1.2 * Gui::current().scale());
    const float fitting = std::min(box.size.x / size.x, box.size.y / size.y);
    middle_ = (area->low + area->high) / 2;
    zoom_ = fitting >= 2 ? 2 : fitting >= 1.5F ? 1.5F : std::clamp(fitting, least_zoom, 1.0F);
  }
  canvas_.background = background;
  canvas_.view = {};
  if (!backdrop) draw_grid();
  canvas_.view = {.origin = middle_ - canvas_.image().size() / (2 * zoom()), .zoom = zoom()};
  if (backdrop) canvas_.draw(backdrop, backdrop.size() / -2, {}, far_back);
}

void Viewport::draw_grid() {
  const float step = (zoom_ < 0.4F ? 500.0F : 50.0F) * zoom();
  const Vec2 origin = vec(to_screen({})) - box_.at;
  const Color color = (background.green() > 128 ? colors::black : colors::white).with_alpha(13);
  const auto each_line = [&](float first, int extent, const auto& draw) {
    const float start = first - std::floor(first / step) * step;
    for (int i = 0; static_cast<float>(i) * step < static_cast<float>(extent); ++i)
      draw(static_cast<int>(start + static_cast<float>(i) * step));
  };
  each_line(origin.x, canvas_.width(),
            [&](int x) { canvas_.draw_box_fill(x, 0, x, canvas_.height(), color, far_back); });
  each_line(origin.y, canvas_.height(),
            [&](int y) { canvas_.draw_box_fill(0, y, canvas_.width(), y, color, far_back); });
}

void Viewport::show_picture() {
  canvas_.render();
  ImGui::GetWindowDrawList()->AddImage(Gui::current().texture(canvas_.image()), im(box_.at),
                                       im(box_.at + canvas_.image().size()));
}

bool Viewport::handle(const char* id, Vec2& place, ImU32 color, const char* help) const {
  const Vec2 reach{px(9), px(9)};
  const Vec2 middle = vec(to_screen(place));
  // One that is dragged out of sight has to stay a widget until it is let go.
  ImGui::SetCursorScreenPos(
      {std::clamp(middle.x, box_.at.x - 2 * reach.x, box_.end().x + 2 * reach.x) - reach.x,
       std::clamp(middle.y, box_.at.y - 2 * reach.y, box_.end().y + 2 * reach.y) - reach.y});
  hot_spot(id, reach * 2);
  const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
  if (lit) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
  tooltip(help);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddCircleFilled(im(middle), px(lit ? 7 : 6), IM_COL32(0, 0, 0, 170), 16);
  list.AddCircleFilled(im(middle), px(lit ? 5 : 4), color, 16);
  if (!ImGui::IsItemActive() || !ImGui::IsMouseDragging(0, px(2))) return false;
  place = held_near({std::round(mouse().x), std::round(mouse().y)});
  return true;
}

void Viewport::end() {
  ImGui::SetCursorScreenPos(im(box_.at));
  ImGui::InvisibleButton("picture", im(canvas_.image().size()), ImGuiButtonFlags_MouseButtonMask_);
  const ImGuiIO& io = ImGui::GetIO();
  if (ImGui::IsItemActive() && !ImGui::IsItemActivated()) middle_ -= vec(io.MouseDelta) / zoom();
  if (ImGui::IsWindowHovered() && io.MouseWheel != 0) {
    const Vec2 pointed = mouse();
    zoom_ = std::clamp(zoom_ * (io.MouseWheel > 0 ? 1.25F : 0.8F), least_zoom, most_zoom);
    middle_ += pointed - mouse();
  }
  middle_ = held_near(middle_);
}

}  // namespace kagari::editor
