// Ogg Opus, through libopusfile, which mixes down by itself.
#include <opusfile.h>

#include <algorithm>

#include "audio/decoders/decoder.hpp"

namespace kagari::audio {
namespace {

class OpusFileDecoder final : public Decoder {
 public:
  bool open(std::string_view bytes) {
    file_.reset(op_open_memory(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), nullptr));
    if (!file_) return false;

    sample_rate = 48000;  // Whatever was encoded.
    const OpusTags& tags = *op_tags(file_.get(), 0);
    for (int i = 0; i < tags.comments; ++i)
      comments.emplace_back(tags.user_comments[i], tags.comment_lengths[i]);
    return true;
  }

  std::int64_t measure() override { return op_pcm_total(file_.get(), -1); }
  void seek(std::int64_t frame) override { op_pcm_seek(file_.get(), frame); }

  std::size_t read(std::span<Frame> frames) override {
    int count = OP_HOLE;
    while (count == OP_HOLE) {
      count = op_read_float_stereo(file_.get(), reinterpret_cast<float*>(frames.data()),
                                   static_cast<int>(2 * frames.size()));
    }
    return std::max(count, 0);
  }

 private:
  std::unique_ptr<OggOpusFile, void (*)(OggOpusFile*)> file_{nullptr, op_free};
};

}  // namespace

std::unique_ptr<Decoder> open_opus(std::string_view bytes) {
  auto decoder = std::make_unique<OpusFileDecoder>();
  if (!decoder->open(bytes)) return nullptr;
  return decoder;
}

}  // namespace kagari::audio
