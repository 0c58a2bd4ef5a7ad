// Glow, Blur and Ripple, step by step. Between the steps, colours are multiplied by their alpha.
#include "render/shader/retouch.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>
#include <utility>

#include "kagari/core/error.hpp"
#include "kagari/core/math.hpp"
#include "kagari/render/renderer.hpp"
#include "render/shader/ready_made.hpp"

namespace kagari::hlsl {
namespace {

std::size_t pixels_in(const Image& image) { return static_cast<std::size_t>(image.width()) * image.height(); }
bool is_idle(const Image& image) { return image.pixmap().use_count() == 1; }

class Studio {
 public:
  Image retouched(const Retouch& retouch, const Image& image, const Layout& layout) {
    const std::scoped_lock lock(mutex_);
    const Rect& area = image.area();
    const Source source{image.pixmap()->id(), area.x, area.y, area.width, area.height};
    const std::uint64_t revision = image.pixmap()->revision();
    for (auto [each, end] = results_.equal_range(source); each != end;) {
      const Result& result = each->second;
      if (result.revision == revision && result.retouch == retouch && result.layout == layout)
        return result.image;
      ++each;
    }
    make_room(source);
    const Image frames = spaced(image, layout);
    Image made =
        std::visit([&](const auto& settings) { return this->apply(settings, frames, layout); }, retouch);
    std::erase_if(spares_, [&](const Image& spare) { return spare.pixmap() == made.pixmap(); });
    held_pixels_ += pixels_in(made);
    results_.emplace(source, Result{revision, retouch, layout, made});
    return made;
  }

 private:
  static constexpr std::size_t most_results = 4096;
  static constexpr std::size_t most_spares = 32;
  static constexpr std::size_t most_pixels = 1 << 23;  ///< In the results, and again in the spares.

  /// A Pixmap's id and an area of it.
  using Source = std::tuple<std::uint64_t, int, int, int, int>;
  struct Result {
    std::uint64_t revision;
    Retouch retouch;
    Layout layout;
    Image image;
  };

  // Earlier results for the same source are most likely out of date, unless they are waiting to be drawn.
  void make_room(const Source& source) {
    for (auto [each, end] = results_.equal_range(source); each != end;) {
      if (!is_idle(each->second.image)) {
        ++each;
        continue;
      }
      held_pixels_ -= pixels_in(each->second.image);
      spares_.push_back(each->second.image);
      each = results_.erase(each);
    }
    if (results_.size() >= most_results || held_pixels_ > most_pixels) {
      results_.clear();
      held_pixels_ = 0;
    }
    std::size_t spare_pixels = 0;
    for (const Image& spare : spares_) spare_pixels += pixels_in(spare);
    if (spares_.size() > most_spares || spare_pixels > most_pixels) spares_.clear();
  }

  /// Renders the list on a spare image.
  Image develop(int width, int height) {
    const auto fits = [&](const Image& spare) {
      return is_idle(spare) && spare.bounds() == Rect{0, 0, width, height};
    };
    const auto found = std::ranges::find_if(spares_, fits);
    const DrawList list = std::exchange(list_, {});
    Image target = found != spares_.end() ? *found : spares_.emplace_back(width, height);
    default_renderer().render(list, *target.pixmap(), colors::clear, {});
    return target;
  }

  Image spaced(const Image& image, const Layout& layout) {
    if (layout.columns < 1 || layout.columns > image.width() || layout.rows < 1 ||
        layout.rows > image.height()) {
      throw InvalidArgument("a batch's image is too small for its grid of frames");
    }
    const int width = image.width() / layout.columns;
    const int height = image.height() / layout.rows;
    const int across = width + 2 * layout.margin;
    const int down = height + 2 * layout.margin;
    check_image_size(1LL * across * layout.columns, 1LL * down * layout.rows);
    for (int row = 0; row < layout.rows; ++row) {
      for (int column = 0; column < layout.columns; ++column) {
        const Vec2 corner{static_cast<float>(column * across + layout.margin),
                          static_cast<float>(row * down + layout.margin)};
        list_.add_sprite(image.view({column * width, row * height, width, height}),
                         Affine::translation(corner), {}, 0);
      }
    }
    return develop(across * layout.columns, down * layout.rows);
  }

  /// Stretches an image to a size, through a shader.
  Image step(const Image& image, const Shading& shading, int width, int height) {
    const Affine stretch{{static_cast<float>(width) / image.size().x, 0},
                         {0, static_cast<float>(height) / image.size().y},
                         {}};
    list_.add_sprite(image, stretch, {.blend = blends::none, .shading = std::make_shared<Shading>(shading)},
                     0);
    return develop(width, height);
  }

  Image step(const Image& image, const Shading& shading) {
    return step(image, shading, image.width(), image.height());
  }

  /// Each pixel is the mean of four, so an odd side takes in one more than the image has.
  Image halved(const Image& image, Shading shading) {
    const int width = (image.width() + 1) / 2;
    const int height = (image.height() + 1) / 2;
    shading.set("span", {static_cast<float>(2 * width) / image.size().x,
                         static_cast<float>(2 * height) / image.size().y});
    return step(image, shading, width, height);
  }

  /// A wide blur is a narrow one of a smaller copy. `first` is applied beforehand, and `last` gets the result
  /// as its texture.
  Image blurred(const Image& frames, float radius, std::optional<Shading> first, Shading last) {
    Image image = frames;
    float scale = 1;
    for (; radius / 2 / scale > widest_deviation; scale *= 2) {
      image = halved(image, std::exchange(first, {}).value_or(ready_made("Copy")));
    }
    if (first) image = step(image, *first);
    const double deviation = radius / 2 / scale;
    // Shrinking and enlarging do some of the blurring.
    const double variance = deviation * deviation - (scale > 1 ? 0.25 : 0);
    image = step(image, gaussian_step(variance, {1 / image.size().x, 0}));
    image = step(image, gaussian_step(variance, {0, 1 / image.size().y}));
    const Vec2 whole = image.size() * scale;
    return step(
        frames,
        last.set_texture("halo", image).set("span", {frames.size().x / whole.x, frames.size().y / whole.y}));
  }

  Image apply(const Blur& blur, const Image& frames, const Layout& /*layout*/) {
    return blurred(frames, blur.radius, {}, ready_made("Blur"));
  }

  Image apply(const Glow& glow, const Image& frames, const Layout& /*layout*/) {
    return blurred(frames, glow.radius, glow_step("Shine", glow), glow_step("Glow", glow));
  }

  Image apply(const Ripple& ripple, const Image& frames, const Layout& layout) {
    const Vec2 size = frames.size();
    const Vec2 cell{size.x / static_cast<float>(layout.columns), size.y / static_cast<float>(layout.rows)};
    const auto margin = static_cast<float>(layout.margin);
    const Vec2 center = ripple.center ? *ripple.center + Vec2{margin, margin} : cell / 2;
    return step(frames, ready_made("Ripple")
                            .set("size", {size.x, size.y})
                            .set("cell", {cell.x, cell.y})
                            .set("center", {center.x, center.y})
                            .set("amplitude", ripple.amplitude)
                            .set("wavelength", ripple.wavelength)
                            .set("phase", static_cast<float>(math::wrap_degrees(ripple.phase))));
  }

  std::mutex mutex_;
  DrawList list_;
  std::multimap<Source, Result> results_;
  std::size_t held_pixels_ = 0;
  std::vector<Image> spares_;
};

}  // namespace

int reach_of(const Retouch& retouch) {
  if (const auto* ripple = std::get_if<Ripple>(&retouch))
    return static_cast<int>(std::ceil(ripple->amplitude)) + 1;
  const auto* glow = std::get_if<Glow>(&retouch);
  const float radius = glow != nullptr ? glow->radius : std::get<Blur>(retouch).radius;
  // In whole steps, so that a changing radius seldom changes the size of the pictures.
  constexpr int step = 4;
  return static_cast<int>(std::ceil(radius * 1.5F / step)) * step;
}

Image retouched(const Retouch& retouch, const Image& image, const Layout& layout) {
  static Studio studio;
  return studio.retouched(retouch, image, layout);
}

}  // namespace kagari::hlsl
