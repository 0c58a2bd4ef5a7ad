#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "kagari/render/binding.hpp"

namespace kagari::cpu {

/// A batch's image, to be shaded once for each of some colours.
struct SheetOrder {
  const ParticleBatch& batch;
  const Binding& binding;
  Filters filters;
  std::span<const Color> palette;
  int fineness = 1;     ///< Texels for each of the image's. Above 1, each frame also gains a clear rim.
  bool whiten = false;  ///< Whether to keep only the alpha.

  /// Above 1, there is a copy for each of so many steps across and down a pixel, and frames are a pixel
  /// larger.
  int steps = 1;

  [[nodiscard]] int padding() const { return steps > 1 ? 1 : 2 * rim(); }
  [[nodiscard]] int copies() const { return static_cast<int>(palette.size()) * steps * steps; }
  [[nodiscard]] int rim() const { return fineness > 1 ? 1 : 0; }
  /// How large the sheet is, with no mipmaps.
  [[nodiscard]] long long width() const;
  [[nodiscard]] long long height() const;
};

/// Has the batch's grid of frames once for each colour, step down and step across, each below the last.
struct ShadedSheet {
  Image image;
  std::uint32_t clipped = 0;  ///< The channels that the shader took outside 0 to 1.
  bool has_clear_rims = true;
};

class ShadedSheets {
 public:
  /// Null if this pass has used too many already. The result lasts until `end_pass`.
  const ShadedSheet* find(const SheetOrder& order);
  void end_pass();

 private:
  struct Entry {
    ShadedSheet sheet;
    std::shared_ptr<const hlsl::Effect> effect;  ///< Held, since its address is in the key.
    std::uint64_t last_used = 0;
  };

  std::map<std::vector<std::uint64_t>, Entry> entries_;
  std::vector<std::uint64_t> key_;
  std::uint64_t pass_ = 1;
  std::size_t held_bytes_ = 0;
  std::size_t used_bytes_ = 0;
};

/// Gives each colour the red, green and blue that the shader makes of it, at the first texel of the image.
void recolor(const SheetOrder& order, std::span<Color> colors);

/// For a shader that is a ramp: makes each colour the tint that does its work, and gives the Material's lift.
/// Nothing, if they need different lifts, or if a ramp falls or is clipped.
[[nodiscard]] std::optional<Color> retint(const Binding& binding, std::span<Color> colors);

}  // namespace kagari::cpu
