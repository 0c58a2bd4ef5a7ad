#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "kagari/image/image.hpp"

namespace kagari {

struct EffectDef;
namespace particles {
struct CompiledEffect;
}

struct EffectFileOptions {
  enum class YAxis : std::uint8_t { guess, up, down };

  /// Which way y points in a Particle Designer file. The guess is down only for a .pex with no yCoordFlipped.
  YAxis y_axis = YAxis::guess;
  /// Used in place of a Particle Designer file's texture, which is then not read.
  Image image{};
  /// Told the path of each image file that the effect is about to read, for whoever watches them.
  std::function<void(const std::string&)> on_image_file{};
};

/// An immutable description of particles, which any number of emitters share. Copies are cheap.
///
///     const kagari::Effect sparks({.life = {30, 60}, .speed = {2, 6}, .gravity = 0.1F});
class Effect {
 public:
  static constexpr std::size_t max_layers = 64;  ///< Those of sub-emitters included.
  static constexpr int max_sub_emitter_depth = 4;
  static constexpr std::size_t max_curve_keys = 256;
  static constexpr std::size_t max_image_pixels = std::size_t{1} << 22U;  ///< Of all its images together.
  static constexpr std::size_t max_file_bytes = std::size_t{32} << 20U;   ///< Also of an unpacked texture.

  /// Copies the images. Throws an InvalidArgument that names the parameter.
  explicit Effect(const EffectDef& def);

  /// Throws InvalidArgument unless `name` is one of preset_names().
  [[nodiscard]] static Effect preset(std::string_view name);
  [[nodiscard]] static std::vector<std::string> preset_names();

  /// Reads our own JSON, or a Particle Designer .plist or .pex, told apart by content. Throws an Error that
  /// names the file and line.
  [[nodiscard]] static Effect load(const std::string& path, const EffectFileOptions& options = {});
  /// The same for a file's contents. `path` is named in messages, and images are looked for beside it.
  [[nodiscard]] static Effect parse(std::string_view text, const std::string& path = "effect",
                                    const EffectFileOptions& options = {});
  /// Writes JSON, with the images inside it, whole or not at all.
  void save(const std::string& path) const;
  [[nodiscard]] std::string to_json() const;

  [[nodiscard]] const EffectDef& def() const;
  /// A changed copy. `change` is called for each layer.
  [[nodiscard]] Effect with(const std::function<void(EffectDef&)>& change) const;
  /// What `load` could not reproduce.
  [[nodiscard]] const std::vector<std::string>& warnings() const;

  /// Whether any part of it has a `collision`, and so meets the obstacles of a World.
  [[nodiscard]] bool has_collision() const;
  /// The longest `warm_up` of its layers.
  [[nodiscard]] int warm_up() const;
  /// The memory that it keeps alive, some of which other effects may share.
  [[nodiscard]] std::size_t bytes() const;

  /// Both as layers of one effect.
  friend Effect operator+(const Effect& below, const Effect& above);
  friend bool operator==(const Effect& a, const Effect& b);

 private:
  friend struct particles::CompiledEffect;
  Effect() = default;

  std::shared_ptr<const particles::CompiledEffect> compiled_;
};

}  // namespace kagari
