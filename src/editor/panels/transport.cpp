#include "editor/panels/transport.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "editor/panels/controls.hpp"

namespace kagari::editor {
namespace {

constexpr std::array speeds{1.0, 0.5, 0.25, 0.1};
constexpr std::array speed_names{"1×", "1/2", "1/4", "1/10"};

}  // namespace

void Transport::show(Timeline& timeline, const Box& box) {
  const Panel panel("transport", box, ink::bar,
                    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  if (playing_) time_ += speeds.at(speed_);
  if (playing_ && time_ > timeline.length()) {
    playing_ = loops_;
    time_ = loops_ ? 0 : timeline.length();
  }
  show_buttons(timeline);
  show_ruler(timeline);
  time_ = std::clamp(time_, 0.0, 1.0 * timeline.length());
  timeline.seek(static_cast<int>(std::ceil(time_)));
}

double Transport::lag() const { return std::ceil(time_) - time_; }

void Transport::show_buttons(const Timeline& timeline) {
  const Gui& gui = Gui::current();
  const auto step = [&](int frames) {
    playing_ = false;
    time_ = timeline.frame() + frames;
  };
  if (icon_button(Icon::to_start, tr("To the start (Home)", "先頭へ (Home)")) || gui.shortcut(Key::home))
    time_ = 0;
  ImGui::SameLine();
  if (icon_button(Icon::step_back, tr("One frame back (Left)", "1 フレーム戻る (左)")) ||
      gui.shortcut(Key::left))
    step(-1);
  ImGui::SameLine();
  if (icon_button(playing_ ? Icon::pause : Icon::play, tr("Play or pause (Space)", "再生 / 一時停止 (Space)"),
                  true) ||
      gui.shortcut(Key::space)) {
    playing_ = !playing_;
    time_ = playing_ && timeline.frame() == timeline.length() ? 0 : timeline.frame();
  }
  ImGui::SameLine();
  if (icon_button(Icon::step_on, tr("One frame on (Right)", "1 フレーム進む (右)")) ||
      gui.shortcut(Key::right))
    step(1);
  ImGui::SameLine();
  if (icon_button(Icon::loop, tr("Loop", "ループ"), loops_)) loops_ = !loops_;
  ImGui::SameLine();
  if (choice("speed", speed_names, speed_, px(62))) time_ = timeline.frame();
  tooltip(tr("Slow motion", "スロー再生"));

  std::size_t count = 0;
  for (const LayerLoad& load : timeline.loads()) count += load.count;
  ImGui::SameLine(0, px(14));
  ImGui::TextDisabled(tr("Frame %d / %d", "フレーム %d / %d"), timeline.frame(), timeline.length());
  const std::string total = std::to_string(count) + tr(" particles", " 個");
  const float spare =
      ImGui::GetWindowPos().x + ImGui::GetWindowWidth() - px(12) - ImGui::CalcTextSize(total.c_str()).x;
  if (spare > last_box().end().x + px(8)) text_at({spare, last_box().at.y}, ink::dim, total);
}

void Transport::show_ruler(const Timeline& timeline) {
  hot_spot("ruler", {room(), px(34)});
  const Box box = last_box();
  const auto length = static_cast<float>(timeline.length());
  if (ImGui::IsItemActive()) {
    playing_ = false;
    time_ = std::round(std::clamp((ImGui::GetMousePos().x - box.at.x) / box.size.x, 0.0F, 1.0F) * length);
  }
  const auto x_of = [&](double frame) {
    return std::round(box.at.x +
                      static_cast<float>(std::clamp<double>(frame, 0, length)) / length * box.size.x);
  };
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const float head = x_of(time_);
  list.AddRectFilled(im(box.at), im(box.end()), ink::panel);
  list.AddRectFilled(im(box.at), {head, box.end().y}, ink::raised);
  const int named = length > 240 ? 60 : length > 80 ? 30 : 10;
  for (int frame = 0; frame < timeline.length(); frame += named / 5) {
    const float x = x_of(frame);
    const bool has_name = frame % named == 0;
    list.AddRectFilled({x, box.end().y - px(has_name ? 12 : 5)}, {x + px(1), box.end().y}, ink::faint);
    if (has_name && x + px(28) < box.end().x)
      text_at({x + px(4), box.at.y + px(3)}, ink::dim, std::to_string(frame));
  }
  list.AddRectFilled({head - px(1), box.at.y}, {head + px(1), box.end().y}, ink::accent);
  list.AddTriangleFilled({head - px(5), box.at.y - px(1)}, {head + px(5), box.at.y - px(1)},
                         {head, box.at.y + px(6)}, ink::accent);
}

}  // namespace kagari::editor
