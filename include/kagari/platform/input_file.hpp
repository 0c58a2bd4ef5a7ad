#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "kagari/platform/input.hpp"

namespace kagari {

/// A moment at which a game looks at its input.
struct InputTime {
  std::int64_t frame = 1;   ///< Counts from 1, and moves on when a frame is presented.
  std::int64_t sample = 1;  ///< Counts from 1 in each frame. Most frames have one sample.

  auto operator<=>(const InputTime&) const = default;  // NOLINT(modernize-use-nullptr): a false alarm
};

struct TimedInputEvent {
  InputTime time;
  InputEvent event;

  bool operator==(const TimedInputEvent&) const = default;
};

/// A play-through. Its text form is described in docs/input.md.
struct InputFile {
  static constexpr std::size_t max_bytes = std::size_t{64} << 20;

  std::optional<std::uint64_t> seed;
  std::vector<TimedInputEvent> events;     ///< In order of time.
  std::optional<std::int64_t> last_frame;  ///< Where the play-through was cut short, if it was.

  /// Throws Error at the first bad line, as "name:line: what is wrong".
  [[nodiscard]] static InputFile parse(std::string_view text, const std::string& name = "input");
  [[nodiscard]] static InputFile load(const std::string& path);

  /// As version 1 unless there is typing in it.
  [[nodiscard]] std::string to_text() const;
  /// Writes the file whole or not at all.
  void save(const std::string& path) const;

  bool operator==(const InputFile&) const = default;
};

}  // namespace kagari
