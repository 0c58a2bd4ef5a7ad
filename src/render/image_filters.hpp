#pragma once

#include <optional>
#include <vector>

#include "image/derived_cache.hpp"
#include "kagari/render/binding.hpp"
#include "render/passes.hpp"

namespace kagari {

/// Applies Glow, Blur and Ripple, and keeps each result while its image and settings stay the same.
class ImageFilters {
 public:
  explicit ImageFilters(Passes& passes) : passes_(passes) {}

  /// Turns a command whose shading has a filter into a plain one that draws the result.
  void resolve(DrawList& list, Command& command, Vec2 target_size);
  /// Turns a post-process that has a filter into that filter's last pass.
  void resolve_post_process(Command& command);
  void end_render() { results_.end_render(); }

 private:
  /// An image as a grid of frames, and the clear pixels that each gains on every side.
  struct Layout {
    int columns = 1;
    int rows = 1;
    int margin = 0;

    bool operator==(const Layout&) const = default;
  };
  struct Result {
    std::uint64_t revision;
    ImageFilter filter;
    Layout layout;
    Image image;
  };

  Image filtered(const ImageFilter& filter, const Image& image, const Layout& layout);
  Image spaced(const Image& image, const Layout& layout);
  Image pass(const Image& image, const Shading& shading, int scale = 1);
  Image pass(const Image& image, const FilterStep& step);
  /// These run all passes but the last, which they return.
  Shading blurred(const Image& frames, float radius, const std::optional<Glow>& glow);
  Shading prepare(const ImageFilter& filter, const Image& frames, const Layout& layout);

  Passes& passes_;
  DerivedCache<std::vector<Result>> results_;
};

}  // namespace kagari
