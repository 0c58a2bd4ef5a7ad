#include "kagari/platform/gif_writer.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "kagari/core/error.hpp"
#include "kagari/core/files.hpp"
#include "platform/gif_delta.hpp"
#include "platform/stretch.hpp"

namespace kagari {
namespace {

// A GIF counts time in hundredths of a second.
constexpr double ticks_per_second = 100;
constexpr double shortest_delay = 2;
constexpr double longest_delay = 65535;

}  // namespace

class GifWriter::Encoder {
 public:
  explicit Encoder(const std::string& path) : path_(path), file_(path) {
    // Bytes are collected and written later, since an exception may not pass through giflib.
    const OutputFunc collect = [](GifFileType* gif, const GifByteType* bytes, int count) {
      static_cast<std::string*>(gif->UserData)->append(reinterpret_cast<const char*>(bytes), count);
      return count;
    };
    gif_.reset(EGifOpen(&bytes_, collect, nullptr));
    if (!gif_) throw std::bad_alloc();
  }

  void start(int width, int height) {
    constexpr std::array<GifByteType, 3> loop_for_ever{1, 0, 0};
    constexpr std::string_view application = "NETSCAPE2.0";
    EGifSetGifVersion(gif_.get(), true);
    check(EGifPutScreenDesc(gif_.get(), width, height, 8, 0, nullptr));
    check(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(gif_.get(), application.size(), application.data()));
    check(EGifPutExtensionBlock(gif_.get(), loop_for_ever.size(), loop_for_ever.data()));
    check(EGifPutExtensionTrailer(gif_.get()));
  }

  void write(const Image& frame, int delay) {
    platform::GifPatch& patch = delta_.patch_for(frame);
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, delay, platform::GifPatch::unchanged};
    std::array<GifByteType, 4> packed{};
    EGifGCBToExtension(&control, packed.data());
    check(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, packed.size(), packed.data()));

    std::array<GifColorType, 256> colors{};
    std::transform(patch.palette.begin(), patch.palette.end(), colors.begin(), [](std::uint32_t rgb) {
      return GifColorType{static_cast<GifByteType>(rgb >> 16), static_cast<GifByteType>(rgb >> 8),
                          static_cast<GifByteType>(rgb)};
    });
    const ColorMapObject palette{.ColorCount = colors.size(), .BitsPerPixel = 8, .Colors = colors.data()};
    const Rect& area = patch.area;
    check(EGifPutImageDesc(gif_.get(), area.x, area.y, area.width, area.height, false, &palette));
    for (int y = area.y; y < area.bottom(); ++y) {
      check(EGifPutLine(gif_.get(), &patch.indices[static_cast<std::size_t>(y) * frame.width() + area.x],
                        area.width));
    }
    file_.write(std::exchange(bytes_, {}));
  }

  void finish() {
    gif_.reset();
    file_.write(bytes_);
    file_.commit();
  }

  [[noreturn]] void fail(const std::string& reason) const {
    throw Error("cannot write " + path_ + ": " + reason);
  }

 private:
  struct Close {
    void operator()(GifFileType* gif) const { EGifCloseFile(gif, nullptr); }
  };

  void check(int result) const {
    if (result != GIF_OK) fail("giflib's error " + std::to_string(gif_->Error));
  }

  std::string path_;
  AtomicFile file_;
  std::string bytes_;
  std::unique_ptr<GifFileType, Close> gif_;
  platform::GifDelta delta_;
};

GifWriter::GifWriter(const std::string& path) : encoder_(std::make_unique<Encoder>(path)) {}
GifWriter::~GifWriter() = default;

void GifWriter::add(const Image& frame, double seconds) {
  if (!encoder_) throw Error("the GIF is already complete");
  if (!frame) throw InvalidArgument("the frame has no image");
  if (!(seconds > 0 && std::isfinite(seconds))) {
    throw InvalidArgument("a frame must last more than 0 seconds, not " + to_text(seconds));
  }
  const Rect size = waiting_ ? waiting_.bounds() : frame.bounds();
  passed_over_ = platform::stretched_copy(frame, size.width, size.height);
  if (!waiting_) {
    encoder_->start(size.width, size.height);
    waiting_ = std::exchange(passed_over_, {});
  } else if (time_ - waiting_since_ > shortest_delay - 1e-6) {
    write_waiting_frame(time_);
  }
  time_ += seconds * ticks_per_second;
}

// Rounding the two ends, not the length, keeps the whole GIF in time.
void GifWriter::write_waiting_frame(double until) {
  const double delay = std::round(until) - std::round(waiting_since_);
  encoder_->write(waiting_, static_cast<int>(std::clamp(delay, shortest_delay, longest_delay)));
  waiting_ = std::exchange(passed_over_, {});
  waiting_since_ = until;
}

void GifWriter::finish() {
  if (!encoder_) throw Error("the GIF is already complete");
  if (!waiting_) encoder_->fail("there is no frame to put in it");
  if (passed_over_) write_waiting_frame(time_ - shortest_delay);
  write_waiting_frame(time_);
  std::exchange(encoder_, nullptr)->finish();
}

}  // namespace kagari
