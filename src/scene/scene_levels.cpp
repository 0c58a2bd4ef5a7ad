// A scene's maps and sheets.
#include <algorithm>
#include <utility>

#include "kagari/core/error.hpp"
#include "kagari/levels/sheet.hpp"
#include "kagari/particles/world.hpp"
#include "kagari/scene/scene.hpp"

namespace kagari {
namespace {

class MapThing final : public Thing {
 public:
  explicit MapThing(std::shared_ptr<TileMap> map) : map_(std::move(map)) {}

  void update() override { map_->update(); }
  void draw(Canvas& canvas) override { map_->draw(canvas); }

 private:
  std::shared_ptr<TileMap> map_;
};

Cast::Key key_of(const TileMap& map) { return reinterpret_cast<Cast::Key>(&map); }

std::optional<Color> color_of(std::span<const std::shared_ptr<TileMap>> maps) {
  return maps.empty() ? std::nullopt : maps.front()->bgcolor();
}

}  // namespace

std::shared_ptr<TileMap> Scene::add(TileMap map) { return add(std::make_shared<TileMap>(std::move(map))); }

std::shared_ptr<TileMap> Scene::add(std::shared_ptr<TileMap> map) {
  if (!map) throw InvalidArgument("add takes a map, not a null pointer");
  if (std::ranges::count(maps_, map) > 0) return map;
  cast_.add(key_of(*map), std::make_shared<MapThing>(map), Cast::Layer::ground);
  std::vector<std::shared_ptr<TileMap>> maps = maps_;
  maps.push_back(map);
  set_maps(std::move(maps));
  return map;
}

void Scene::remove(const TileMap& map) {
  cast_.remove(key_of(map));
  std::vector<std::shared_ptr<TileMap>> maps = maps_;
  std::erase_if(maps, [&](const std::shared_ptr<TileMap>& each) { return each.get() == &map; });
  set_maps(std::move(maps));
}

void Scene::set_maps(std::vector<std::shared_ptr<TileMap>> maps) {
  std::vector<Obstacle> obstacles(maps.begin(), maps.end());
  for (const Obstacle& obstacle : world().obstacles()) {
    const auto is_it = [&](const std::shared_ptr<TileMap>& map) { return map.get() == obstacle.map(); };
    if (std::ranges::none_of(maps_, is_it) && std::ranges::none_of(maps, is_it))
      obstacles.push_back(obstacle);
  }
  world().set_obstacles(obstacles);
  if (!bgcolor || bgcolor == color_of(maps_)) bgcolor = color_of(maps);
  const bool confines = camera_ && (!camera_->bounds || camera_->bounds == bounds_of_maps());
  maps_ = std::move(maps);
  if (confines) camera_->bounds = bounds_of_maps();
}

std::optional<CameraBounds> Scene::bounds_of_maps() const {
  std::optional<collision::Area> all;
  for (const std::shared_ptr<TileMap>& map : maps_) {
    const auto own = collision::Area{0, 0, map->width(), map->height()}.moved(map->top_left());
    all = all.value_or(own).joined(own);
  }
  if (!all) return std::nullopt;
  return CameraBounds{all->left, all->top, all->right, all->bottom};
}

std::shared_ptr<Animation> Scene::animate(Sprite& sprite, const Sheet& sheet, std::string_view tag,
                                          std::function<void()> on_end) {
  const Sheet::Tag& found = sheet.tag(tag);
  std::vector<Image> images;
  AnimationDef def{.loop = found.loop, .on_end = std::move(on_end)};
  for (const std::size_t index : found.order) {
    const Sheet::Frame& frame = sheet.frames.at(index);
    images.push_back(frame.image);
    def.durations.push_back(frame.frames);
    def.pivots.push_back(frame.pivot);
  }
  return animate(sprite, images, std::move(def));
}

}  // namespace kagari
