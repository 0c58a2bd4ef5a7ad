#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "kagari/chains/chain.hpp"

namespace kagari::editor {

/// A chain as the editor shapes it. Its root is at the origin.
struct ChainSketch {
  static constexpr std::size_t max_links = 64;
  static constexpr std::size_t max_keys = 32;
  enum class Motion : std::uint8_t { pose, reach, wave, spring, rope, keys };

  ChainSketch();

  std::vector<Link> links;
  double root_width = 26;
  double tip_width = 10;
  Motion motion = Motion::pose;
  Wave wave;
  Spring spring;
  double rope_gravity = 0.4;
  double rope_friction = 0.01;
  std::vector<KeyPose> keys;

  /// Adds links like the last, or drops some, in the key poses too.
  void resize(std::size_t count);
  [[nodiscard]] std::vector<double> angles() const;

  /// With its motion started. Throws InvalidArgument.
  [[nodiscard]] Chain make() const;
  [[nodiscard]] std::string ruby_code() const;
  [[nodiscard]] std::string cpp_code() const;

  /// For keeping it between runs.
  [[nodiscard]] std::string to_text() const;
  /// Nothing if the text is damaged.
  [[nodiscard]] static std::optional<ChainSketch> from_text(const std::string& text);
};

}  // namespace kagari::editor
