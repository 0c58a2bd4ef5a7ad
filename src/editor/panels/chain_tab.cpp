#include "editor/panels/chain_tab.hpp"

#include <algorithm>

#include "editor/model/folders.hpp"
#include "kagari/core/files.hpp"
#include "kagari/core/paths.hpp"

namespace kagari::editor {
namespace {

using Motion = ChainSketch::Motion;

constexpr std::size_t max_file_bytes = std::size_t{1} << 20U;

ChainSketch kept_in(const std::string& file) {
  try {
    if (path_exists(file))
      return ChainSketch::from_text(read_file(file, max_file_bytes)).value_or(ChainSketch{});
  } catch (const Error&) {
    return {};  // A sketch that cannot be read is no reason not to start.
  }
  return {};
}

/// The direction on screen that a joint's angle is measured from.
double base_of(const Chain& chain, std::size_t link) { return link > 0 ? chain.joint(link - 1).angle() : 0; }

double angle_from(double base, Point joint, Point toward) {
  return std::round(std::remainder(angle_to(joint, toward) - base, 360));
}

}  // namespace

ChainTab::ChainTab(std::string file) : file_(std::move(file)), history_(kept_in(file_)) {
  viewport_.frame({{-120, -250}, {210, 110}});
}

void ChainTab::show(Session& session, Box box) {
  const Gui& gui = Gui::current();
  if (gui.shortcut(Key::z, true)) history_.undo();
  if (gui.shortcut(Key::y, true) || gui.shortcut(Key::z, true, true)) history_.redo();
  sketch_ = history_.now();
  link_ = std::min(link_, sketch_.links.size() - 1);
  if (sketch_.motion != Motion::pose || key_ >= sketch_.keys.size()) key_.reset();
  advance();

  Box right = box.take_right(std::min(px(376), std::floor(box.size.x * 0.38F)));
  const Box left = box.take_left(std::min(px(256), std::floor(box.size.x * 0.38F)));
  show_picture(box);
  {
    const Panel panel("links", left);
    show_link_settings();
  }
  {
    const Panel panel("code", right.take_bottom(px(236)), ink::bar, ImGuiWindowFlags_HorizontalScrollbar);
    if (primary_button(tr("Copy as Ruby", "Ruby としてコピー"))) session.copy(sketch_.ruby_code());
    ImGui::SameLine();
    if (ImGui::Button(tr("Copy as C++", "C++ としてコピー"))) session.copy(sketch_.cpp_code());
    ImGui::TextDisabled("%s", sketch_.ruby_code().c_str());
  }
  {
    const Panel panel("motion", right);
    show_motion_settings();
    show_key_poses();
  }
  session.attempt([&] { commit(); });
}

void ChainTab::show_exports(Session& session) const {
  if (ImGui::MenuItem(tr("Copy as Ruby", "Ruby としてコピー"))) session.copy(history_.now().ruby_code());
  if (ImGui::MenuItem(tr("Copy as C++", "C++ としてコピー"))) session.copy(history_.now().cpp_code());
}

void ChainTab::commit() {
  if (sketch_.to_text() != history_.now().to_text()) {
    (void)sketch_.make();  // What it refuses never becomes a step.
    history_.push(sketch_, "edit");
  }
  if (ImGui::IsAnyItemActive()) return;
  history_.end_gesture();
  if (std::exchange(kept_revision_, history_.revision()) == history_.revision() || file_.empty()) return;
  make_folder(folder_of(file_));
  write_file(file_, history_.now().to_text());
}

void ChainTab::advance() {
  if (std::exchange(made_revision_, history_.revision()) != history_.revision() || !chain_)
    chain_ = sketch_.make();
  chain_->attach(Point(root_));
  if (sketch_.motion == Motion::pose)
    chain_->set_angles(key_ ? sketch_.keys[*key_].angles : sketch_.angles());
  if (sketch_.motion == Motion::reach) chain_->reach(target_, {.max_step = 14});
  chain_->update();
}

void ChainTab::show_picture(const Box& box) {
  const Panel panel("chain picture", box, 0,
                    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PushClipRect(im(box.at), im(box.end()), false);
  viewport_.begin(box);
  chain_->draw(viewport_.canvas());
  viewport_.show_picture();

  const char* hint = tr("Drag the root to shake the chain.", "根元をドラッグすると揺らせます。");
  viewport_.handle("root", root_, ink::accent, tr("Root", "根元"));
  if (sketch_.motion == Motion::pose) {
    hint = tr("Drag a joint to turn its link, and with Shift to lengthen it.",
              "関節をドラッグすると回転し、Shift を押しながらだと長さも変わります。");
    show_joint_handles();
    if (sketch_.links[link_].limit) show_limit_handles();
  } else if (sketch_.motion == Motion::reach) {
    hint = tr("Drag the target.", "目標をドラッグしてください。");
    ImGui::GetWindowDrawList()->AddCircle(viewport_.to_screen(target_), px(13), ink::problem, 24, px(2));
    viewport_.handle("target", target_, ink::problem, tr("Target", "目標"));
  }
  text_at(box.at + Vec2{px(12), px(12)}, ink::dim, hint);
  viewport_.end();
  ImGui::PopClipRect();
}

void ChainTab::show_joint_handles() {
  for (std::size_t i = 0; i < sketch_.links.size(); ++i) {
    const Scope scope(i);
    Vec2 end = chain_->joint(i + 1).position();
    const bool dragged =
        viewport_.handle("joint", end, i == link_ ? ink::accent : ink::text, tr("Joint", "関節"));
    if (ImGui::IsItemActivated()) link_ = i;
    if (!dragged) continue;
    Link& link = sketch_.links[i];
    const Point start = chain_->joint(i).position();
    const Limit limit = link.limit.value_or(Limit{});
    (key_ ? sketch_.keys[*key_].angles[i] : link.angle) =
        std::clamp(angle_from(base_of(*chain_, i), start, end), limit.min, limit.max);
    if (ImGui::GetIO().KeyShift) link.length = std::round(distance(start, end));
  }
}

void ChainTab::show_limit_handles() {
  constexpr int steps = 32;
  Limit& limit = *sketch_.links[link_].limit;
  const Point joint = chain_->joint(link_).position();
  const double base = base_of(*chain_, link_);
  const double reach = px(78) / viewport_.zoom();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.PathLineTo(viewport_.to_screen(joint));
  for (int i = 0; i <= steps; ++i)
    list.PathLineTo(
        viewport_.to_screen(joint + polar(base + limit.min + (limit.max - limit.min) * i / steps, reach)));
  list.PathStroke(IM_COL32(120, 230, 150, 200), ImDrawFlags_Closed, px(1));
  for (double* end : {&limit.min, &limit.max}) {
    Vec2 grip = joint + polar(base + *end, reach);
    if (!viewport_.handle(end == &limit.min ? "min" : "max", grip, IM_COL32(120, 230, 150, 255),
                          tr("Limit", "可動範囲")))
      continue;
    const double angle = angle_from(base, joint, grip);
    *end = end == &limit.min ? std::min(angle, limit.max) : std::max(angle, limit.min);
  }
}

}  // namespace kagari::editor
