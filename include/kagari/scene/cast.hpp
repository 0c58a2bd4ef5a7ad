#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "kagari/scene/thing.hpp"

namespace kagari {

/// The things of a scene, in the order of adding, and their groups. Adding and removing take constant time,
/// and things may do both while they are updated or drawn.
class Cast {
 public:
  /// Any number that names a thing or a kind of thing, such as its address.
  using Key = std::uintptr_t;
  /// Those in it may have vanished since the last `clean`.
  using Members = std::vector<std::shared_ptr<Thing>>;

  /// The ground is drawn before the world. A guest is here only for its groups: something else updates and
  /// draws it.
  enum class Layer : std::uint8_t { ground, world, hud, guests };

  explicit Cast(Scene& scene) : scene_(&scene) {}
  Cast(const Cast&) = delete;
  Cast& operator=(const Cast&) = delete;
  ~Cast() { clear(); }

  [[nodiscard]] bool contains(Key key) const;
  /// Does nothing if the key is here already.
  void add(Key key, std::shared_ptr<Thing> thing, Layer layer, Point parallax = {1, 1});
  /// Puts a thing that is here into a group.
  void join(Key key, std::string_view group);
  void remove(Key key);
  void clear();

  [[nodiscard]] std::size_t size() const { return all_.entries.size() - removed_; }
  [[nodiscard]] Members all() const { return all_.members(); }
  [[nodiscard]] Members named(std::string_view group) const;
  /// Those that pass a test, which is kept under `kind` and asked once for each thing. It must not change the
  /// cast.
  [[nodiscard]] Members of_kind(Key kind, const std::function<bool(const Thing&)>& test);

  /// Each thing once, however often it is removed and added. What is added meanwhile is updated too, but what
  /// that adds waits for the next frame, so that the frame ends.
  void update(Window& window);
  /// Likewise. `look_through` is called whenever the parallax changes, and to bring it back to {1, 1}.
  /// Each is shown `lag` of the way back to where `remember_places` found it.
  void draw(Layer layer, Canvas& canvas, const std::function<void(Point parallax)>& look_through,
            double lag = 0);
  void remember_places();
  /// Drops what has vanished or was removed.
  void clean();
  /// Drops only what was removed.
  void drop_removed();

 private:
  struct Entry;

  struct List {
    std::vector<std::shared_ptr<Entry>> entries;
    std::string name;
    std::function<bool(const Thing&)> test;
    bool has_gaps = false;

    [[nodiscard]] Members members() const;
  };

  template <class Visit>
  void walk(const List& list, const Visit& visit);
  void enlist(const std::shared_ptr<Entry>& entry, List& list);
  void strike(Entry& entry);

  Scene* scene_;
  List all_;
  List ground_;
  List hud_;
  std::map<std::string, List, std::less<>> groups_;
  std::map<Key, List> kinds_;
  std::unordered_map<Key, std::shared_ptr<Entry>> entries_;
  std::vector<List*> lists_with_gaps_;
  std::size_t removed_ = 0;
  std::uint64_t walks_ = 0;
};

}  // namespace kagari
