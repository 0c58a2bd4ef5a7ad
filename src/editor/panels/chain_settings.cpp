#include <algorithm>
#include <array>

#include "editor/panels/chain_tab.hpp"
#include "editor/panels/controls.hpp"

namespace kagari::editor {
namespace {

using Motion = ChainSketch::Motion;

bool number_row(const char* name, double& number, const Scale& scale, const char* help) {
  row_label(name);
  const bool changed = number_field(name, number, scale, room());
  tooltip(help);
  return changed;
}

Scale degrees() { return {-180, 180, -180, 180, 0, "°"}; }
Scale pixels(double usual, double least = 0) { return {0, usual, least, 2000, 0, " px"}; }
Scale share(double least = 0) { return {0, 1, least, 1, 2}; }

void limit_rows(std::optional<Limit>& limit) {
  row_label(tr("Limited", "可動範囲"));
  if (Value on = Value::of_flag(limit.has_value()); flag_control(on))
    limit = limit ? std::nullopt : std::optional(Limit{-45, 45});
  tooltip(tr("Keeps the joint between two angles.", "関節の角度を 2 つの値の間に保ちます。"));
  if (!limit) return;
  if (number_row(tr("From", "最小"), limit->min, degrees(),
                 tr("The least angle that the joint can have.", "関節がとれる最小の角度です。")))
    limit->max = std::max(limit->min, limit->max);
  if (number_row(tr("To", "最大"), limit->max, degrees(),
                 tr("The greatest angle that the joint can have.", "関節がとれる最大の角度です。")))
    limit->min = std::min(limit->min, limit->max);
}

}  // namespace

void ChainTab::show_link_settings() {
  section(tr("Chain", "チェーン"));
  auto count = static_cast<double>(sketch_.links.size());
  if (number_row(tr("Links", "リンク数"), count, {1, 24, 1, ChainSketch::max_links, 0},
                 tr("How many links it has.", "チェーンのリンクの数です。")))
    sketch_.resize(static_cast<std::size_t>(count));
  number_row(tr("Root width", "根元の太さ"), sketch_.root_width, pixels(60, 1),
             tr("Across the first link.", "最初のリンクの太さです。"));
  number_row(tr("Tip width", "先端の太さ"), sketch_.tip_width, pixels(60, 1),
             tr("Across the last link.", "最後のリンクの太さです。"));

  section(tr("Selected link", "選択中のリンク"));
  auto number = static_cast<double>(std::min(link_ + 1, sketch_.links.size()));
  number_row(tr("Number", "番号"), number, {0, count, 1, count, 0},
             tr("Counted from the root. Clicking a joint selects it too.",
                "根元から数えます。関節をクリックしても選べます。"));
  link_ = static_cast<std::size_t>(std::clamp(number, 1.0, count)) - 1;
  Link& link = sketch_.links[link_];
  number_row(tr("Length", "長さ"), link.length, pixels(120),
             tr("From its joint to the next.", "この関節から次の関節までの距離です。"));
  number_row(tr("Angle", "角度"), key_ ? sketch_.keys[*key_].angles[link_] : link.angle, degrees(),
             tr("Clockwise from the link before it.", "手前のリンクから時計回りに測ります。"));
  number_row(tr("Stiffness", "硬さ"), link.stiffness, share(),
             tr("How little reaching turns this joint. At 1 it never does.",
                "リーチでの曲がりにくさです。1 では曲がりません。"));
  limit_rows(link.limit);
  if (ImGui::Button(tr("Make the other links alike", "ほかのリンクも同じにする"), {room(), 0})) {
    for (std::size_t i = 0; i < sketch_.links.size(); ++i) {
      Link& other = sketch_.links[i];
      other = {link.length, other.angle, i > 0 && link_ > 0 ? link.limit : other.limit, link.stiffness};
    }
  }
}

void ChainTab::show_motion_settings() {
  const std::array motions{tr("Pose", "ポーズ"), tr("Reach", "リーチ"), tr("Wave", "波"),
                           tr("Spring", "ばね"), tr("Rope", "ロープ"),  tr("Play", "再生")};
  auto motion = static_cast<std::size_t>(sketch_.motion);
  if (tabs(motions, motion, {room(), px(28)})) sketch_.motion = static_cast<Motion>(motion);
  ImGui::Dummy({0, px(2)});
  switch (sketch_.motion) {
    case Motion::pose:
      return wrapped(
          tr("Shape the chain at rest, or one of its key poses.", "静止時の形、またはキーポーズを作ります。"),
          ink::dim);
    case Motion::reach:
      return wrapped(
          tr("The tip goes to the target, within the limits.", "可動範囲の中で、先端が目標へ向かいます。"),
          ink::dim);
    case Motion::keys:
      return wrapped(tr("Plays the key poses in a loop.", "キーポーズを繰り返し再生します。"), ink::dim);
    case Motion::wave:
      number_row(tr("Amplitude", "振れ幅"), sketch_.wave.amplitude, {0, 90, 0, 180, 0, "°"},
                 tr("How far a link swings to either side.", "リンクが左右に振れる角度です。"));
      number_row(tr("Period", "周期"), sketch_.wave.period, {0, 180, 2, 6000, 0, " f"},
                 tr("Frames for one whole swing.", "1 往復にかかるフレーム数です。"));
      number_row(tr("Ramp", "根元の抑え"), sketch_.wave.ramp, share(),
                 tr("At 0 all links swing alike, and at 1 the root is still.",
                    "0 では全体が同じように振れ、1 では根元が止まります。"));
      return;
    case Motion::spring:
      number_row(tr("Stiffness", "ばねの強さ"), sketch_.spring.stiffness, share(0.01),
                 tr("How hard it returns to its pose.", "もとのポーズへ戻る強さです。"));
      number_row(tr("Damping", "減衰"), sketch_.spring.damping, share(),
                 tr("The share of its speed that is lost each frame.", "毎フレーム失う速度の割合です。"));
      return;
    case Motion::rope:
      number_row(tr("Gravity", "重力"), sketch_.rope_gravity, {-1, 1, -10, 10, 2, " px/f²"},
                 tr("A force downward.", "下向きの力です。"));
      number_row(tr("Friction", "空気抵抗"), sketch_.rope_friction, {0, 0.2, 0, 1, 3},
                 tr("The share of its speed that is lost each frame.", "毎フレーム失う速度の割合です。"));
      return;
  }
}

void ChainTab::show_key_poses() {
  if (sketch_.motion != Motion::pose && sketch_.motion != Motion::keys) return;
  std::vector<KeyPose>& keys = sketch_.keys;
  section(tr("Key poses", "キーポーズ"));
  for (std::size_t i = 0; i < keys.size(); ++i) {
    const Scope scope(i);
    const std::string name = tr("Pose ", "ポーズ ") + std::to_string(i + 1);
    if (key_ == i ? primary_button(name.c_str(), px(84)) : ImGui::Button(name.c_str(), {px(84), 0})) {
      key_ = key_ == i ? std::nullopt : std::optional(i);
      sketch_.motion = Motion::pose;
    }
    ImGui::SameLine();
    double frames = keys[i].frames;
    if (number_field("frames", frames, {0, 120, 1, 6000, 0, " f"}, px(70)))
      keys[i].frames = static_cast<int>(frames);
    tooltip(tr("Frames that it takes to reach this pose.", "このポーズになるまでのフレーム数です。"));
    ImGui::SameLine();
    easing_choice(keys[i].easing, std::max(room_before(1), 1.0F));
    ImGui::SameLine(0, px(3));
    if (icon_button(Icon::cross, tr("Remove this pose", "このポーズを削除"))) {
      keys.erase(keys.begin() + static_cast<std::ptrdiff_t>(i));
      key_.reset();
    }
  }
  if (keys.size() < ChainSketch::max_keys &&
      ImGui::Button(tr("+ Add a key pose", "+ キーポーズを追加"), {room(), 0})) {
    keys.push_back({key_ ? keys[*key_].angles : sketch_.angles()});
    key_ = keys.size() - 1;
    sketch_.motion = Motion::pose;
  }
}

}  // namespace kagari::editor
