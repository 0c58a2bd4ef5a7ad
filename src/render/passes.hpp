#pragma once

#include <array>
#include <memory>
#include <vector>

#include "kagari/render/device.hpp"

namespace kagari {

/// Runs passes on a device, and lends the spare targets that lie between them.
class Passes {
 public:
  explicit Passes(std::unique_ptr<Device> device) : device_(std::move(device)) {}

  /// What `draw_spare` draws next.
  DrawList list;

  [[nodiscard]] Device& device() { return *device_; }
  void draw(const RenderPass& pass);
  /// Draws `list` on a clear spare target, and empties it.
  Image draw_spare(int width, int height);

  /// Notes that the picture just drawn on a target is opaque. Only the last few are remembered.
  void note_opaque(const Image& target);
  /// Whether an image is the whole of such a picture.
  [[nodiscard]] bool is_opaque(const Image& image) const;

  /// A target that is the caller's for as long as anything holds it.
  Image spare(int width, int height);
  /// Takes a spare target out of the pool, for a cache to hold.
  void keep(const Image& target);
  /// Puts it back, unless something else still holds it.
  bool recycle(const Image& target);
  /// Frees the spares that have gone unused.
  void end_render();

 private:
  struct Spare {
    Image image;
    int idle_renders = 0;
  };

  std::unique_ptr<Device> device_;
  std::unique_ptr<Device> fallback_;
  std::vector<Spare> spares_;
  std::array<std::pair<std::uint64_t, std::uint64_t>, 8> opaque_{};  ///< Ids and revisions, the latest first.
};

}  // namespace kagari
