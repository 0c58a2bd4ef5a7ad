#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "kagari/image/image.hpp"

namespace kagari {

/// The pictures of a sprite sheet, and the animations that they make.
struct Sheet {
  struct Frame {
    std::string name;
    Image image;                ///< As it was before it was trimmed and turned.
    double frames = 6;          ///< How long it shows. At least 1.
    std::optional<Vec2> pivot;  ///< In its own pixels.
  };

  struct Tag {
    std::string name;
    std::vector<std::size_t> order;  ///< Of the frames as they are shown, with its direction and repeats.
    bool loop = true;
  };

  /// Reads the JSON of Aseprite or TexturePacker. Throws an Error that names the file and the cause.
  [[nodiscard]] static Sheet load(const std::string& path);
  /// `path` is for messages, and for finding the image.
  [[nodiscard]] static Sheet parse(std::string_view text, const std::string& path);

  std::vector<Frame> frames;
  std::vector<Tag> tags;
  std::vector<std::string> files;  ///< All that it was read from.

  /// Both throw InvalidArgument if there is none. A frame's name needs no ".png".
  [[nodiscard]] const Frame& frame(std::string_view name) const;
  [[nodiscard]] const Tag& tag(std::string_view name) const;
};

}  // namespace kagari
