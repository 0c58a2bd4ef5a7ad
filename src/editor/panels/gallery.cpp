#include "editor/panels/gallery.hpp"

#include <algorithm>

#include "editor/panels/controls.hpp"

namespace kagari::editor {
namespace {

constexpr int stream_lead = 60;

}  // namespace

Gallery::Gallery(const std::string& drafts_folder, const Draft& open) {
  for (const Draft& draft : Draft::left_in(drafts_folder)) {
    if (draft == open) continue;
    if (std::optional<Document> document = draft.recover()) tiles_.push_back({*document, draft});
  }
  tiles_.push_back({Document(plain_layer(false), {"new_effect.json"})});
  for (const std::string& name : Effect::preset_names())
    tiles_.push_back({Document(Effect::preset(name), {name + ".json"})});
}

void Gallery::play(Tile& tile, Vec2 size) {
  if (!tile.timeline) {
    tile.timeline.emplace(tile.document.layers(), Rehearsal::suiting(tile.document.layers()));
    tile.extent = tile.timeline->extent();
  }
  Timeline& timeline = *tile.timeline;
  const bool streams = timeline.length() == Timeline::max_length;
  const int first = streams ? stream_lead : 0;
  const int last = timeline.length() - (streams ? 0 : Timeline::rest_after_the_end);
  timeline.seek(timeline.frame() < last ? std::max(timeline.frame() + 1, first) : first);

  if (tile.canvas.image().size() != size)
    tile.canvas.resize(static_cast<int>(size.x), static_cast<int>(size.y));
  const Vec2 extent = tile.extent.high - tile.extent.low;
  const float scale = Gui::current().scale();
  const float zoom = std::clamp(std::min(size.x / extent.x, size.y / extent.y), 0.4F * scale, scale);
  timeline.draw(tile.canvas, (tile.extent.low + tile.extent.high) / 2, zoom);
  tile.canvas.render();
}

bool Gallery::show_tile(Tile& tile, Vec2 size) {
  const bool clicked = hot_spot("tile", size);
  if (!ImGui::IsItemVisible()) return false;
  const Box whole = last_box();
  Box picture = whole;
  const Box caption = picture.take_bottom(px(26));
  play(tile, picture.size);

  ImDrawList& list = *ImGui::GetWindowDrawList();
  const bool hovered = ImGui::IsItemHovered();
  if (hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  list.AddImage(Gui::current().texture(tile.canvas.image()), im(picture.at), im(picture.end()));
  list.AddRectFilled(im(caption.at), im(caption.end()), ink::raised, px(5), ImDrawFlags_RoundCornersBottom);
  const std::string name = tile.document.name();
  const std::string title = tile.draft             ? tr("Unsaved: ", "未保存: ") + name
                            : name == "new_effect" ? tr("+ New effect", "+ 新規作成")
                                                   : label(name);
  ImGui::PushClipRect(im(caption.at), im(caption.end()), true);
  text_at(caption.at + Vec2{px(8), px(5)}, tile.draft ? ink::accent : ink::text, title);
  ImGui::PopClipRect();
  if (hovered) list.AddRect(im(whole.at), im(whole.end()), ink::accent, px(3), 0, px(2));
  return clicked;
}

void Gallery::show(Session& session, const Box& box) {
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(24), px(18)});
  const Panel panel("gallery", box, ink::panel, ImGuiWindowFlags_AlwaysVerticalScrollbar);
  ImGui::PopStyleVar();
  heading(tr("Choose an effect to start from", "もとになるエフェクトを選びましょう"));
  wrapped(tr("Or drop a .json, .plist or .pex file on this window.",
             ".json、.plist、.pex ファイルをこのウィンドウにドロップしても開けます。"),
          ink::dim);
  ImGui::Dummy({0, px(4)});

  const float gap = px(12);
  const float columns = std::max(std::floor((room() + gap) / (px(140) + gap)), 1.0F);
  const float width = std::max(std::floor((room() + gap) / columns - gap), px(40));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gap, gap});
  std::size_t index = 0;
  for (Tile& tile : tiles_) {
    const Scope scope(index);
    if (index++ % static_cast<std::size_t>(columns) != 0) ImGui::SameLine();
    if (show_tile(tile, {width, std::floor(width * 0.74F) + px(26)}))
      session.start(tile.document, tile.draft);
  }
  ImGui::PopStyleVar();
}

}  // namespace kagari::editor
