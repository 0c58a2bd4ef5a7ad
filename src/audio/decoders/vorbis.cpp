// Ogg Vorbis, through libvorbisfile.
#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include "audio/decoders/decoder.hpp"
#include "audio/decoders/downmix.hpp"
#include "audio/decoders/memory_file.hpp"

namespace kagari::audio {
namespace {

class VorbisDecoder final : public Decoder {
 public:
  ~VorbisDecoder() override { ov_clear(&file_); }

  bool open(std::string_view bytes) {
    memory_ = {bytes};
    const ov_callbacks io{
        .read_func = [](void* destination, std::size_t size, std::size_t count,
                        void* file) { return MemoryFile::of(file).read(destination, size * count) / size; },
        .seek_func =
            [](void* file, ogg_int64_t offset, int whence) {
              MemoryFile::of(file).seek(offset, whence);
              return 0;
            },
        .close_func = nullptr,
        .tell_func = [](void* file) { return static_cast<long>(MemoryFile::of(file).position); }};
    if (ov_open_callbacks(&memory_, &file_, nullptr, 0, io) != 0) return false;

    sample_rate = ov_info(&file_, 0)->rate;
    downmix_ = Downmix(vorbis_layout(ov_info(&file_, 0)->channels));
    const vorbis_comment& tags = *ov_comment(&file_, 0);
    for (int i = 0; i < tags.comments; ++i)
      comments.emplace_back(tags.user_comments[i], tags.comment_lengths[i]);
    return true;
  }

  std::int64_t measure() override { return ov_pcm_total(&file_, 0); }
  void seek(std::int64_t frame) override { ov_pcm_seek(&file_, frame); }

  std::size_t read(std::span<Frame> frames) override {
    float** samples = nullptr;
    int link = 0;
    long count = OV_HOLE;
    while (count == OV_HOLE) count = ov_read_float(&file_, &samples, static_cast<int>(frames.size()), &link);
    if (count <= 0 || link != 0) return 0;

    downmix_.mix(frames.first(count),
                 [&](std::size_t frame, std::size_t channel) { return samples[channel][frame]; });
    return count;
  }

 private:
  MemoryFile memory_;
  OggVorbis_File file_{};
  Downmix downmix_;
};

}  // namespace

std::unique_ptr<Decoder> open_vorbis(std::string_view bytes) {
  auto decoder = std::make_unique<VorbisDecoder>();
  if (!decoder->open(bytes)) return nullptr;
  return decoder;
}

}  // namespace kagari::audio
