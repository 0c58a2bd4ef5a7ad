#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "audio/source.hpp"

namespace kagari::audio {

/// Reads one link: a stretch of a file with one codec and one sample rate. Most files have one link.
class Decoder {
 public:
  Decoder() = default;
  Decoder(const Decoder&) = delete;  // The libraries keep pointers into it.
  Decoder& operator=(const Decoder&) = delete;
  virtual ~Decoder() = default;

  /// Frames in all. It may read the whole link, and leaves the position anywhere.
  virtual std::int64_t measure() = 0;
  virtual void seek(std::int64_t frame) = 0;
  /// Fills the start of `frames`, and says how many. 0 is the end.
  virtual std::size_t read(std::span<Frame> frames) = 0;

  std::int64_t sample_rate = 0;
  std::vector<std::string_view> comments;  ///< Vorbis comments, each NAME=value.
};

/// These give null for bytes in another format. The bytes must outlive the decoder.
using OpenDecoder = std::unique_ptr<Decoder> (*)(std::string_view bytes);
std::unique_ptr<Decoder> open_wav(std::string_view bytes);
std::unique_ptr<Decoder> open_vorbis(std::string_view bytes);
std::unique_ptr<Decoder> open_opus(std::string_view bytes);
std::unique_ptr<Decoder> open_flac(std::string_view bytes);
std::unique_ptr<Decoder> open_ogg_flac(std::string_view bytes);
std::unique_ptr<Decoder> open_mp3(std::string_view bytes);

/// The links of a file, in order. None for another format.
std::vector<std::string_view> ogg_links(std::string_view bytes);
std::vector<std::string_view> mp3_links(std::string_view bytes);

}  // namespace kagari::audio
