#include "kagari/scene/cast.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "kagari/scene/view_scope.hpp"

namespace kagari {
namespace {

// A view through which a thing that draws itself where it is now shows on its way there.
View view_back_to(View view, const Placement& before, const Anchor::Reading& now, double lag) {
  constexpr double longest_move = 128;  // Any more is a jump.
  const Placement& place = now.placement;
  if (distance(before.position, place.position) > longest_move) return view;
  const double turn =
      before.mirrored == place.mirrored ? math::wrap_degrees(before.angle - place.angle) * lag : 0;
  Point shift = (before.position - place.position) * lag;
  // On whole pixels it stays sharp. They are rounded as the camera's are.
  const auto whole = [&](double pixels) { return std::floor(pixels * view.zoom + 0.51) / view.zoom; };
  if (!now.smooth) shift = {whole(shift.x), whole(shift.y)};
  view.origin = place.position + rotated(Point(view.origin) - place.position - shift, -turn);
  view.angle += static_cast<float>(turn);
  return view;
}

}  // namespace

// A removed entry stays in its lists until they are swept, since they may be in the middle of a walk.
struct Cast::Entry {
  std::shared_ptr<Thing> thing;
  std::uint64_t walked_in = 0;  ///< The last walk that visited it.
  bool removed = false;
  Layer layer = Layer::world;
  Point parallax;
  Key key = 0;
  std::vector<List*> lists;           ///< Those other than the list of all.
  std::optional<Placement> before{};  ///< In slow motion, where it was before the last update.
};

Cast::Members Cast::List::members() const {
  Members found;
  found.reserve(entries.size());
  for (const auto& entry : entries) {
    if (!entry->removed) found.push_back(entry->thing);
  }
  return found;
}

bool Cast::contains(Key key) const {
  const auto found = entries_.find(key);
  return found != entries_.end() && !found->second->removed;
}

void Cast::add(Key key, std::shared_ptr<Thing> thing, Layer layer, Point parallax) {
  if (contains(key)) return;
  const auto entry = std::make_shared<Entry>(
      Entry{.thing = std::move(thing), .layer = layer, .parallax = parallax, .key = key});
  if (const auto earlier = std::exchange(entries_[key], entry)) entry->walked_in = earlier->walked_in;
  entry->thing->scene_ = scene_;
  all_.entries.push_back(entry);
  if (layer == Layer::ground) enlist(entry, ground_);
  if (layer == Layer::hud) enlist(entry, hud_);
  for (auto& [kind, list] : kinds_) {
    if (list.test(*entry->thing)) enlist(entry, list);
  }
}

void Cast::enlist(const std::shared_ptr<Entry>& entry, List& list) {
  if (std::ranges::find(entry->lists, &list) != entry->lists.end()) return;
  entry->lists.push_back(&list);
  list.entries.push_back(entry);
}

void Cast::join(Key key, std::string_view group) {
  if (!contains(key)) return;
  auto found = groups_.find(group);
  if (found == groups_.end()) found = groups_.emplace(group, List{.name = std::string(group)}).first;
  enlist(entries_.at(key), found->second);
}

void Cast::remove(Key key) {
  if (contains(key)) strike(*entries_.at(key));
}

void Cast::strike(Entry& entry) {
  if (std::exchange(entry.removed, true)) return;
  ++removed_;
  if (entry.thing->scene_ == scene_) entry.thing->scene_ = nullptr;
  for (List* list : entry.lists) {
    if (!std::exchange(list->has_gaps, true)) lists_with_gaps_.push_back(list);
  }
}

// The things are destroyed last, when the cast is in order again.
void Cast::clear() {
  for (const auto& entry : all_.entries) strike(*entry);
  const List leaving = std::exchange(all_, {});
  ground_ = {};
  hud_ = {};
  groups_.clear();
  kinds_.clear();
  entries_ = {};
  lists_with_gaps_.clear();
  removed_ = 0;
}

Cast::Members Cast::named(std::string_view group) const {
  const auto found = groups_.find(group);
  return found == groups_.end() ? Members{} : found->second.members();
}

Cast::Members Cast::of_kind(Key kind, const std::function<bool(const Thing&)>& test) {
  const auto [found, is_new] = kinds_.try_emplace(kind);
  List& list = found->second;
  if (is_new) {
    list.test = test;
    for (const auto& entry : all_.entries) {
      if (!entry->removed && test(*entry->thing)) enlist(entry, list);
    }
  }
  return list.members();
}

template <class Visit>
void Cast::walk(const List& list, const Visit& visit) {
  const std::uint64_t this_walk = ++walks_;
  std::size_t next = 0;
  for (int generation = 0; generation < 2; ++generation) {
    for (const std::size_t end = list.entries.size(); next < std::min(end, list.entries.size()); ++next) {
      const std::shared_ptr<Entry> entry = list.entries[next];
      if (!entry->removed && std::exchange(entry->walked_in, this_walk) != this_walk) visit(*entry);
    }
  }
}

void Cast::update(Window& window) {
  walk(all_, [&](const Entry& entry) {
    if (entry.layer == Layer::guests || entry.thing->vanished()) return;
    entry.thing->read_input(window);
    entry.thing->update();
  });
}

void Cast::remember_places() {
  walk(all_, [&](Entry& entry) {
    if (entry.layer != Layer::world || entry.thing->vanished()) return;
    const std::optional<Anchor::Reading> now = entry.thing->whereabouts();
    entry.before = now ? std::optional(now->placement) : std::nullopt;
  });
}

void Cast::draw(Layer layer, Canvas& canvas, const std::function<void(Point)>& look_through, double lag) {
  constexpr Point plain{1, 1};
  Point parallax = plain;
  walk(layer == Layer::hud      ? hud_
       : layer == Layer::ground ? ground_
                                : all_,
       [&](const Entry& entry) {
         if (entry.layer != layer || entry.thing->vanished()) return;
         if (entry.parallax != parallax) look_through(parallax = entry.parallax);
         const auto now = lag > 0 && entry.before ? entry.thing->whereabouts() : std::nullopt;
         if (!now) return entry.thing->draw(canvas);
         const ViewScope scope(canvas, view_back_to(canvas.view, *entry.before, *now, lag));
         entry.thing->draw(canvas);
       });
  if (parallax != plain) look_through(plain);
}

void Cast::clean() {
  walk(all_, [&](Entry& entry) {
    if (entry.thing->vanished()) strike(entry);
  });
  drop_removed();
}

void Cast::drop_removed() {
  if (std::exchange(removed_, 0) == 0) return;
  const auto is_removed = [](const std::shared_ptr<Entry>& entry) { return entry->removed; };
  for (List* list : std::exchange(lists_with_gaps_, {})) {
    std::erase_if(list->entries, is_removed);
    list->has_gaps = false;
    const auto group = list->entries.empty() ? groups_.find(list->name) : groups_.end();
    if (group != groups_.end() && &group->second == list) groups_.erase(group);
  }
  std::vector<std::shared_ptr<Entry>> leaving;
  for (const auto& entry : all_.entries) {
    if (!entry->removed) continue;
    leaving.push_back(entry);
    if (!contains(entry->key)) entries_.erase(entry->key);
  }
  std::erase_if(all_.entries, is_removed);
}

}  // namespace kagari
