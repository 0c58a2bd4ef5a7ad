// FLAC, bare or in Ogg, through libFLAC.
#include <FLAC/stream_decoder.h>

#include <cmath>
#include <string>

#include "audio/decoders/comments.hpp"
#include "audio/decoders/decoder.hpp"
#include "audio/decoders/downmix.hpp"
#include "audio/decoders/memory_file.hpp"

namespace kagari::audio {
namespace {

using Library = FLAC__StreamDecoder;
using Initialize = decltype(&FLAC__stream_decoder_init_stream);

class FlacDecoder final : public Decoder {
 public:
  bool open(std::string_view bytes, Initialize initialize) {
    if (!flac_) throw std::bad_alloc();
    memory_ = {bytes};
    FLAC__stream_decoder_set_metadata_respond(flac_.get(), FLAC__METADATA_TYPE_VORBIS_COMMENT);
    if (initialize(flac_.get(), read_bytes, seek_byte, tell_byte, count_bytes, at_end, take_block,
                   take_metadata, ignore_damage, this) != FLAC__STREAM_DECODER_INIT_STATUS_OK) {
      return false;
    }
    FLAC__stream_decoder_process_until_end_of_metadata(flac_.get());
    comments.assign(tags_.begin(), tags_.end());
    mask_ = static_cast<std::uint32_t>(number_in(comments, "WAVEFORMATEXTENSIBLE_CHANNEL_MASK").value_or(0));
    opened_ = true;
    return sample_rate != 0;
  }

  // An encoder that wrote to a pipe could not go back to state the length.
  std::int64_t measure() override {
    if (stated_length_ != 0) return stated_length_;

    while (next_block()) block_.clear();
    return block_end_;
  }

  void seek(std::int64_t frame) override {
    block_.clear();
    lost_ = FLAC__stream_decoder_seek_absolute(flac_.get(), frame) == 0;
    if (lost_) FLAC__stream_decoder_flush(flac_.get());
  }

  std::size_t read(std::span<Frame> frames) override {
    if (lost_ || (used_ >= block_.size() && !next_block())) return 0;

    const std::size_t count = std::min(frames.size(), block_.size() - used_);
    std::ranges::copy(std::span(block_).subspan(used_, count), frames.begin());
    used_ += count;
    return count;
  }

 private:
  bool next_block() {
    block_.clear();
    while (block_.empty() &&
           FLAC__stream_decoder_get_state(flac_.get()) < FLAC__STREAM_DECODER_END_OF_STREAM &&
           FLAC__stream_decoder_process_single(flac_.get()) != 0) {
    }
    return !block_.empty();
  }

  static FlacDecoder& of(void* self) { return *static_cast<FlacDecoder*>(self); }

  static FLAC__StreamDecoderReadStatus read_bytes(const Library* /*flac*/, FLAC__byte* destination,
                                                  std::size_t* count, void* self) {
    *count = of(self).memory_.read(destination, *count);
    return *count > 0 ? FLAC__STREAM_DECODER_READ_STATUS_CONTINUE
                      : FLAC__STREAM_DECODER_READ_STATUS_END_OF_STREAM;
  }

  static FLAC__StreamDecoderSeekStatus seek_byte(const Library* /*flac*/, FLAC__uint64 offset, void* self) {
    of(self).memory_.seek(static_cast<std::int64_t>(offset), SEEK_SET);
    return FLAC__STREAM_DECODER_SEEK_STATUS_OK;
  }

  static FLAC__StreamDecoderTellStatus tell_byte(const Library* /*flac*/, FLAC__uint64* offset, void* self) {
    *offset = of(self).memory_.position;
    return FLAC__STREAM_DECODER_TELL_STATUS_OK;
  }

  static FLAC__StreamDecoderLengthStatus count_bytes(const Library* /*flac*/, FLAC__uint64* size,
                                                     void* self) {
    *size = of(self).memory_.size();
    return FLAC__STREAM_DECODER_LENGTH_STATUS_OK;
  }

  static FLAC__bool at_end(const Library* /*flac*/, void* self) {
    return static_cast<FLAC__bool>(of(self).memory_.position == of(self).memory_.size());
  }

  static FLAC__StreamDecoderWriteStatus take_block(const Library* /*flac*/, const FLAC__Frame* block,
                                                   const FLAC__int32* const* samples, void* self) {
    FlacDecoder& decoder = of(self);
    const FLAC__FrameHeader& header = block->header;
    if (decoder.downmix_.channels() != header.channels) {
      decoder.downmix_ = Downmix(wave_layout(header.channels, decoder.mask_));
    }
    const float scale = std::ldexp(1.0F, 1 - static_cast<int>(header.bits_per_sample));
    decoder.block_.resize(header.blocksize);
    decoder.downmix_.mix(decoder.block_, [&](std::size_t frame, std::size_t channel) {
      return scale * static_cast<float>(samples[channel][frame]);
    });
    decoder.used_ = 0;
    decoder.block_end_ = static_cast<std::int64_t>(header.number.sample_number + header.blocksize);
    return FLAC__STREAM_DECODER_WRITE_STATUS_CONTINUE;
  }

  static void take_metadata(const Library* /*flac*/, const FLAC__StreamMetadata* metadata, void* self) {
    FlacDecoder& decoder = of(self);
    if (decoder.opened_) return;

    if (metadata->type == FLAC__METADATA_TYPE_STREAMINFO) {
      decoder.sample_rate = metadata->data.stream_info.sample_rate;
      decoder.stated_length_ = static_cast<std::int64_t>(metadata->data.stream_info.total_samples);
      return;
    }
    const FLAC__StreamMetadata_VorbisComment& tags = metadata->data.vorbis_comment;
    for (const auto& tag : std::span(tags.comments, tags.num_comments)) {
      decoder.tags_.emplace_back(tag.entry, tag.entry + tag.length);
    }
  }

  // The library finds the next good block by itself.
  static void ignore_damage(const Library* /*flac*/, FLAC__StreamDecoderErrorStatus /*status*/,
                            void* /*self*/) {}

  MemoryFile memory_;
  bool opened_ = false;
  bool lost_ = false;  ///< The last seek was to a part that is missing.
  std::vector<std::string> tags_;
  std::int64_t stated_length_ = 0;
  std::uint32_t mask_ = 0;
  Downmix downmix_;
  std::vector<Frame> block_;
  std::size_t used_ = 0;  ///< Frames of `block_`.
  std::int64_t block_end_ = 0;
  std::unique_ptr<Library, void (*)(Library*)> flac_{FLAC__stream_decoder_new(), FLAC__stream_decoder_delete};
};

std::unique_ptr<Decoder> open_with(Initialize initialize, std::string_view bytes) {
  auto decoder = std::make_unique<FlacDecoder>();
  if (!decoder->open(bytes, initialize)) return nullptr;
  return decoder;
}

}  // namespace

std::unique_ptr<Decoder> open_flac(std::string_view bytes) {
  return open_with(FLAC__stream_decoder_init_stream, bytes);
}

std::unique_ptr<Decoder> open_ogg_flac(std::string_view bytes) {
  return open_with(FLAC__stream_decoder_init_ogg_stream, bytes);
}

}  // namespace kagari::audio
