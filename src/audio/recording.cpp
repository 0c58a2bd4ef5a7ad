// Recorded sound, through libsndfile.
#include <sndfile.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <vector>

#include "audio/source.hpp"
#include "kagari/core/error.hpp"

namespace kagari::audio {
namespace {

constexpr int max_sample_rate = 384000;
constexpr std::int64_t max_length = std::int64_t{1} << 40;

/// Bytes in memory, as the file that libsndfile reads.
struct MemoryFile {
  std::string_view bytes;
  sf_count_t position = 0;

  static MemoryFile& of(void* data) { return *static_cast<MemoryFile*>(data); }
  static sf_count_t size(void* data) { return static_cast<sf_count_t>(of(data).bytes.size()); }
  static sf_count_t tell(void* data) { return of(data).position; }

  static sf_count_t seek(sf_count_t offset, int whence, void* data) {
    sf_count_t origin = 0;
    if (whence == SEEK_CUR) origin = tell(data);
    if (whence == SEEK_END) origin = size(data);
    return of(data).position = origin + std::clamp(offset, -origin, size(data) - origin);
  }

  static sf_count_t read(void* destination, sf_count_t count, void* data) {
    MemoryFile& file = of(data);
    const auto copied = static_cast<sf_count_t>(
        file.bytes.copy(static_cast<char*>(destination), std::max<sf_count_t>(count, 0), file.position));
    file.position += copied;
    return copied;
  }
};

// Files of floats can hold anything, and one NaN would silence the whole mix.
float tamed(float sample) { return std::abs(sample) <= 16 ? sample : 0; }

class Decoder final : public Stream {
 public:
  explicit Decoder(std::string_view bytes) : memory_{bytes} {
    SF_VIRTUAL_IO io{MemoryFile::size, MemoryFile::seek, MemoryFile::read, nullptr, MemoryFile::tell};
    file_.reset(sf_open_virtual(&io, SFM_READ, &info_, &memory_));
    if (!file_) throw Error(std::string("it is not WAV, Ogg, MP3, FLAC or MIDI. ") + sf_strerror(nullptr));
  }

  [[nodiscard]] const SF_INFO& info() const { return info_; }

  void seek(std::int64_t frame) override { sf_seek(file_.get(), frame, SEEK_SET); }

  void read(std::span<Frame> frames) override {
    const std::size_t channels = info_.channels;
    samples_.assign(frames.size() * channels, 0);
    sf_readf_float(file_.get(), samples_.data(), static_cast<sf_count_t>(frames.size()));
    for (std::size_t i = 0; i < frames.size(); ++i) {
      frames[i] = {tamed(samples_[i * channels]), tamed(samples_[i * channels + (channels > 1 ? 1 : 0)])};
    }
  }

 private:
  MemoryFile memory_;
  SF_INFO info_{};
  std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file_{nullptr, sf_close};
  std::vector<float> samples_;
};

class Recording final : public Source {
 public:
  explicit Recording(std::string bytes) : bytes_(std::move(bytes)) {
    const SF_INFO info = Decoder(bytes_).info();
    if (info.samplerate < 1 || info.samplerate > max_sample_rate) {
      throw Error("its sample rate is " + std::to_string(info.samplerate) + " Hz and the limit is " +
                  std::to_string(max_sample_rate));
    }
    if (info.frames < 0 || info.frames > max_length) throw Error("its end is missing");
    sample_rate = info.samplerate;
    length = info.frames;
    size = bytes_.size();
  }

  [[nodiscard]] std::unique_ptr<Stream> open() const override { return std::make_unique<Decoder>(bytes_); }
  [[nodiscard]] double seconds_at_beat(double beats) const override { return beats / 2; }

 private:
  std::string bytes_;
};

}  // namespace

std::shared_ptr<const Source> read_recording(std::string bytes) {
  return std::make_shared<const Recording>(std::move(bytes));
}

}  // namespace kagari::audio
