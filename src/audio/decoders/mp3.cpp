// MP3, through libmpg123.
#include <mpg123.h>

#include <mutex>
#include <new>
#include <utility>

#include "audio/decoders/decoder.hpp"
#include "audio/decoders/memory_file.hpp"

namespace kagari::audio {
namespace {

using Handle = std::unique_ptr<mpg123_handle, void (*)(mpg123_handle*)>;

// It gives stereo floats at the file's own rate, and passes over any amount of padding and tags.
Handle open_handle(MemoryFile& memory, long more_flags = 0) {
  static std::once_flag started;
  std::call_once(started, mpg123_init);
  Handle handle(mpg123_new(nullptr, nullptr), mpg123_delete);
  if (!handle) throw std::bad_alloc();

  const long flags = MPG123_QUIET | MPG123_FORCE_STEREO | MPG123_FORCE_FLOAT | MPG123_SKIP_ID3V2;
  mpg123_param(handle.get(), MPG123_ADD_FLAGS, flags | more_flags, 0);
  mpg123_param(handle.get(), MPG123_RESYNC_LIMIT, -1, 0);
  mpg123_replace_reader_handle(
      handle.get(),
      [](void* file, void* destination, std::size_t count) {
        return static_cast<ssize_t>(MemoryFile::of(file).read(destination, count));
      },
      [](void* file, off_t offset, int whence) {
        return static_cast<off_t>(MemoryFile::of(file).seek(offset, whence));
      },
      nullptr);
  mpg123_open_handle(handle.get(), &memory);
  return handle;
}

class Mp3Decoder final : public Decoder {
 public:
  bool open(std::string_view bytes) {
    memory_ = {bytes};
    handle_ = open_handle(memory_);
    long rate = 0;
    if (mpg123_getformat(handle_.get(), &rate, nullptr, nullptr) != MPG123_OK) return false;

    sample_rate = rate;
    return true;
  }

  // With no scan the length is a guess from the first frame.
  std::int64_t measure() override {
    mpg123_scan(handle_.get());
    return mpg123_length(handle_.get());
  }

  void seek(std::int64_t frame) override { mpg123_seek(handle_.get(), static_cast<off_t>(frame), SEEK_SET); }

  std::size_t read(std::span<Frame> frames) override {
    auto* destination = reinterpret_cast<unsigned char*>(frames.data());
    std::size_t size = 0;
    while (mpg123_read(handle_.get(), destination, frames.size_bytes(), &size) == MPG123_NEW_FORMAT &&
           size == 0) {
    }
    return size / sizeof(Frame);
  }

 private:
  MemoryFile memory_;
  Handle handle_{nullptr, mpg123_delete};
};

}  // namespace

std::unique_ptr<Decoder> open_mp3(std::string_view bytes) {
  auto decoder = std::make_unique<Mp3Decoder>();
  if (!decoder->open(bytes)) return nullptr;
  return decoder;
}

// Files that were joined end to end may differ in rate. The format has no signature, and other data has bytes
// that look like a frame or two, most of all Layer I's. So only a run of frames counts.
std::vector<std::string_view> mp3_links(std::string_view bytes) {
  MemoryFile memory{bytes};
  const Handle handle = open_handle(memory, MPG123_IGNORE_INFOFRAME);
  std::vector<std::string_view> links;
  std::size_t link_start = 0;
  long link_rate = 0;
  std::size_t run_start = 0;
  std::size_t run_end = 0;
  int run_frames = 0;
  long run_rate = 0;
  for (;;) {
    const int result = mpg123_framebyframe_next(handle.get());
    mpg123_frameinfo frame{};
    if (result != MPG123_OK && result != MPG123_NEW_FORMAT) break;
    if (mpg123_info(handle.get(), &frame) != MPG123_OK) break;

    const std::size_t start = mpg123_framepos(handle.get());
    if (frame.layer == 1) continue;

    if (start != run_end || frame.rate != run_rate) {
      run_start = start;
      run_frames = 0;
      run_rate = frame.rate;
    }
    run_end = start + frame.framesize;
    const int shortest_run = frame.bitrate == 0 ? 10 : 3;  // A free bit rate fits frames of any size.
    if (++run_frames < shortest_run && run_end - run_start < bytes.size()) continue;

    if (std::exchange(link_rate, run_rate) != run_rate) {
      link_start = run_start;
      links.emplace_back();
    }
    links.back() = bytes.substr(link_start, run_end - link_start);
  }
  return links;
}

}  // namespace kagari::audio
