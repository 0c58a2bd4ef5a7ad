// WAV and its like, through libsndfile.
#include <sndfile.h>

#include "audio/decoders/decoder.hpp"
#include "audio/decoders/downmix.hpp"
#include "audio/decoders/memory_file.hpp"

namespace kagari::audio {
namespace {

Speaker speaker_of(int position) {
  switch (position) {
    case SF_CHANNEL_MAP_LEFT:
    case SF_CHANNEL_MAP_FRONT_LEFT:
    case SF_CHANNEL_MAP_FRONT_LEFT_OF_CENTER:
    case SF_CHANNEL_MAP_TOP_FRONT_LEFT:
      return Speaker::left;
    case SF_CHANNEL_MAP_RIGHT:
    case SF_CHANNEL_MAP_FRONT_RIGHT:
    case SF_CHANNEL_MAP_FRONT_RIGHT_OF_CENTER:
    case SF_CHANNEL_MAP_TOP_FRONT_RIGHT:
      return Speaker::right;
    case SF_CHANNEL_MAP_REAR_LEFT:
    case SF_CHANNEL_MAP_SIDE_LEFT:
    case SF_CHANNEL_MAP_TOP_REAR_LEFT:
      return Speaker::surround_left;
    case SF_CHANNEL_MAP_REAR_RIGHT:
    case SF_CHANNEL_MAP_SIDE_RIGHT:
    case SF_CHANNEL_MAP_TOP_REAR_RIGHT:
      return Speaker::surround_right;
    case SF_CHANNEL_MAP_REAR_CENTER:
    case SF_CHANNEL_MAP_TOP_REAR_CENTER:
      return Speaker::surround_center;
    case SF_CHANNEL_MAP_LFE:
      return Speaker::lfe;
    default:
      return Speaker::center;
  }
}

class WavDecoder final : public Decoder {
 public:
  bool open(std::string_view bytes) {
    memory_ = {bytes};
    SF_VIRTUAL_IO io{.get_filelen = [](void* file) -> sf_count_t { return MemoryFile::of(file).size(); },
                     .seek = [](sf_count_t offset, int whence, void* file) -> sf_count_t {
                       return MemoryFile::of(file).seek(offset, whence);
                     },
                     .read =
                         [](void* destination, sf_count_t count, void* file) {
                           return static_cast<sf_count_t>(
                               MemoryFile::of(file).read(destination, std::max<sf_count_t>(count, 0)));
                         },
                     .write = nullptr,
                     .tell = [](void* file) -> sf_count_t { return MemoryFile::of(file).position; }};
    file_.reset(sf_open_virtual(&io, SFM_READ, &info_, &memory_));
    // MP3 in a WAV goes to the MP3 decoder. Older versions of libsndfile have no name for it.
    constexpr int mpeg_layer_3 = 0x82;
    if (!file_ || (info_.format & SF_FORMAT_SUBMASK) == mpeg_layer_3) return false;

    sample_rate = info_.samplerate;
    downmix_ = Downmix(layout());
    return true;
  }

  std::int64_t measure() override { return info_.frames; }
  void seek(std::int64_t frame) override { sf_seek(file_.get(), frame, SEEK_SET); }

  std::size_t read(std::span<Frame> frames) override {
    const std::size_t channels = info_.channels;
    samples_.resize(frames.size() * channels);
    const std::size_t count =
        std::max<sf_count_t>(sf_readf_float(file_.get(), samples_.data(), std::ssize(frames)), 0);
    downmix_.mix(frames.first(count), [&](std::size_t frame, std::size_t channel) {
      return samples_[frame * channels + channel];
    });
    return count;
  }

 private:
  Layout layout() {
    Layout speakers = wave_layout(info_.channels);
    std::vector<int> map(info_.channels);
    const auto size = static_cast<int>(map.size() * sizeof(int));
    if (sf_command(file_.get(), SFC_GET_CHANNEL_MAP_INFO, map.data(), size) == SF_TRUE) {
      std::ranges::transform(map, speakers.begin(), speaker_of);
    }
    return speakers;
  }

  MemoryFile memory_;
  SF_INFO info_{};
  std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file_{nullptr, sf_close};
  Downmix downmix_;
  std::vector<float> samples_;
};

}  // namespace

std::unique_ptr<Decoder> open_wav(std::string_view bytes) {
  auto decoder = std::make_unique<WavDecoder>();
  if (!decoder->open(bytes)) return nullptr;
  return decoder;
}

}  // namespace kagari::audio
