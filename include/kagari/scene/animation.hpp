#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "kagari/image/image.hpp"
#include "kagari/scene/task.hpp"

namespace kagari {

class Sprite;

struct AnimationDef {
  double frames = 6;                          ///< How long each image shows. At least 1.
  std::vector<double> durations{};            ///< In place of `frames`: one for each image.
  bool loop = true;                           ///< Otherwise it ends on its last image.
  std::function<void()> on_end{};             ///< Called after each round.
  std::vector<std::optional<Vec2>> pivots{};  ///< What a sprite turns about while it shows each image.
};

/// Shows images in turn, the first at once. Throws InvalidArgument unless there is one.
class Animation : public Task {
 public:
  Animation(Sprite& sprite, std::vector<Image> images, AnimationDef def = {});
  /// Calls `show` with the index of each of `count` pictures of your own.
  Animation(Owner owner, std::size_t count, std::function<void(std::size_t)> show, AnimationDef def = {});

  [[nodiscard]] std::size_t index() const { return index_; }
  /// Whether it shows these very images on a sprite.
  [[nodiscard]] bool shows(const std::vector<Image>& images) const;
  /// Whether it does not loop, and has played to its end.
  [[nodiscard]] bool completed() const { return completed_; }

 private:
  void advance() override;
  void go_to(std::size_t index);

  std::function<void(std::size_t)> show_;
  AnimationDef def_;
  std::vector<Image> images_;
  std::size_t index_ = 0;
  double remaining_ = 0;
  bool completed_ = false;
};

}  // namespace kagari
