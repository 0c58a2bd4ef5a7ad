// Recorded sound: finds a file's links and their decoders.
#include <algorithm>
#include <cmath>
#include <initializer_list>

#include "audio/decoders/comments.hpp"
#include "audio/decoders/decoder.hpp"
#include "kagari/core/error.hpp"

namespace kagari::audio {
namespace {

constexpr int max_sample_rate = 384000;

using Links = std::vector<std::shared_ptr<const Source>>;

// Files of floats can hold anything, and one NaN would silence the whole mix.
float sanitized(float sample) { return std::abs(sample) <= 16 ? sample : 0; }

class DecodedStream final : public Stream {
 public:
  explicit DecodedStream(std::unique_ptr<Decoder> decoder) : decoder_(std::move(decoder)) {}

  void seek(std::int64_t frame) override { decoder_->seek(frame); }

  void read(std::span<Frame> frames) override {
    while (!frames.empty()) {
      const std::size_t count = decoder_->read(frames);
      if (count == 0) break;

      for (Frame& frame : frames.first(count)) frame = {sanitized(frame.left), sanitized(frame.right)};
      frames = frames.subspan(count);
    }
    std::ranges::fill(frames, Frame{});
  }

 private:
  std::unique_ptr<Decoder> decoder_;
};

class Recording final : public Source {
 public:
  Recording(Bytes bytes, std::string_view link, OpenDecoder open_decoder, Decoder& decoder)
      : link_(link), open_decoder_(open_decoder) {
    if (decoder.sample_rate < 1 || decoder.sample_rate > max_sample_rate) {
      throw Error("its sample rate is " + std::to_string(decoder.sample_rate) + " Hz and the limit is " +
                  std::to_string(max_sample_rate));
    }
    sample_rate = static_cast<int>(decoder.sample_rate);
    length = decoder.measure();
    if (length < 0 || length > max_length) throw Error("it is damaged, and its length cannot be told");
    file = std::move(bytes);
    size = file->size();
    read_loop_tags(decoder.comments);
  }

  [[nodiscard]] std::unique_ptr<Stream> open() const override {
    std::unique_ptr<Decoder> decoder = open_decoder_(link_);
    return decoder ? std::make_unique<DecodedStream>(std::move(decoder)) : nullptr;
  }

 private:
  void read_loop_tags(std::span<const std::string_view> comments) {
    const std::int64_t start = number_in(comments, "LOOPSTART").value_or(0);
    const std::int64_t span = number_in(comments, "LOOPLENGTH").value_or(0);
    std::int64_t end = span > 0 ? start + span : number_in(comments, "LOOPEND").value_or(0);
    if (start == 0 && end == 0) return;

    if (end == 0 || end > length) end = length;
    if (start < end) marked_loop = {start, end - start};
  }

  std::string_view link_;
  OpenDecoder open_decoder_;
};

// Each link goes to the first decoder that takes it. A link that none takes is left out.
Links open_links(const Bytes& file, const std::vector<std::string_view>& links,
                 std::initializer_list<OpenDecoder> decoders) {
  Links opened;
  for (const std::string_view link : links) {
    for (const OpenDecoder open : decoders) {
      if (const std::unique_ptr<Decoder> decoder = open(link)) {
        opened.push_back(std::make_shared<const Recording>(file, link, open, *decoder));
        break;
      }
    }
  }
  return opened;
}

// MP3 has no signature, so it is asked late. libsndfile is asked last for what is not plainly its own: some
// builds of it would take the other formats too, and play them less well.
Links links_of(const Bytes& file) {
  const std::string_view bytes = *file;
  const std::string_view signature = bytes.substr(0, 4);
  const bool is_wav =
      signature == "RIFF" || signature == "RIFX" || signature == "RF64" || signature == "FORM";
  Links links;
  if (is_wav) links = open_links(file, {bytes}, {open_wav});
  if (links.empty()) links = open_links(file, ogg_links(bytes), {open_vorbis, open_opus, open_ogg_flac});
  if (links.empty()) links = open_links(file, {bytes}, {open_flac});
  if (links.empty()) links = open_links(file, mp3_links(bytes), {open_mp3});
  if (links.empty() && !is_wav) links = open_links(file, {bytes}, {open_wav});
  return links;
}

}  // namespace

std::shared_ptr<const Source> read_recording(const Bytes& file) {
  Links links = links_of(file);
  if (links.empty()) throw Error("it is not WAV, Ogg, MP3, FLAC or MIDI, or its start is damaged");
  return links.size() == 1 ? links.front() : concatenate(std::move(links));
}

}  // namespace kagari::audio
