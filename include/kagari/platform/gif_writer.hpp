#pragma once

#include <memory>
#include <string>

#include "kagari/image/image.hpp"

namespace kagari {

/// Writes frames as a looping GIF, as they come, so memory does not grow with its length. Viewers slow down a
/// GIF of over 50 frames a second, so of a game at 60 every second frame is kept, and always the last.
class GifWriter {
 public:
  /// Throws Error if the file cannot be written. An earlier file stays whole until `finish`.
  explicit GifWriter(const std::string& path);
  ~GifWriter();
  GifWriter(const GifWriter&) = delete;
  GifWriter& operator=(const GifWriter&) = delete;

  /// Adds a frame that lasts for `seconds`. A frame of another size than the first is stretched to fit.
  void add(const Image& frame, double seconds);

  /// Completes the file. Throws Error if there was no frame, or it is already complete.
  void finish();

 private:
  class Encoder;

  void write_waiting_frame(double until);

  std::unique_ptr<Encoder> encoder_;
  double time_ = 0;
  Image waiting_;  // Kept, but how long it lasts is not yet known.
  double waiting_since_ = 0;
  Image passed_over_;
};

}  // namespace kagari
