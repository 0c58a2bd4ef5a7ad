#pragma once

namespace kagari {

/// Keeps SDL's video running, for a window or an OpenGL context.
class Video {
 public:
  /// Where there is no display, it throws an Error, unless drawing off screen will do.
  explicit Video(bool needs_display);
  ~Video();
  Video(const Video&) = delete;
  Video& operator=(const Video&) = delete;

  /// Whether this process was forked from one that had started video, and so must leave it alone.
  [[nodiscard]] static bool inherited();
};

}  // namespace kagari
