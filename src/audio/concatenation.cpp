// Plays the links of a chained file as one recording.
#include <algorithm>
#include <optional>

#include "audio/playhead.hpp"
#include "kagari/core/error.hpp"

namespace kagari::audio {
namespace {

class Concatenation final : public Source {
 public:
  explicit Concatenation(std::vector<std::shared_ptr<const Source>> sources) : links(std::move(sources)) {
    for (const auto& link : links) sample_rate = std::max(sample_rate, link->sample_rate);
    for (const auto& link : links) {
      const auto resampled = [&](std::int64_t frames) { return frames * sample_rate / link->sample_rate; };
      if (marked_loop.length == 0) {
        marked_loop = {length + resampled(link->marked_loop.start), resampled(link->marked_loop.length)};
      }
      length += resampled(link->length);
      if (length > max_length) throw Error("it is damaged, and its length cannot be told");
      ends.push_back(length);
    }
    file = links.front()->file;
    size = links.front()->size;
  }

  [[nodiscard]] std::unique_ptr<Stream> open() const override;

  std::vector<std::shared_ptr<const Source>> links;
  std::vector<std::int64_t> ends;  ///< The frame after each link.
};

class ConcatenatedStream final : public Stream {
 public:
  explicit ConcatenatedStream(const Concatenation& source) : source_(source) {}

  void seek(std::int64_t frame) override {
    position_ = frame;
    link_end_ = frame;
  }

  void read(std::span<Frame> frames) override {
    while (!frames.empty() && position_ < source_.length) {
      if (position_ == link_end_) enter_link();
      const std::int64_t count = std::min<std::int64_t>(std::ssize(frames), link_end_ - position_);
      playhead_->read(frames.first(count), source_.sample_rate);
      frames = frames.subspan(count);
      position_ += count;
    }
    std::ranges::fill(frames, Frame{});
  }

 private:
  void enter_link() {
    const std::size_t index = std::ranges::upper_bound(source_.ends, position_) - source_.ends.begin();
    const std::int64_t link_start = index == 0 ? 0 : source_.ends[index - 1];
    link_end_ = source_.ends[index];
    playhead_.emplace(source_.links[index],
                      PlayDef{.start = static_cast<double>(position_ - link_start) / source_.sample_rate});
  }

  const Concatenation& source_;
  std::optional<Playhead> playhead_;
  std::int64_t position_ = 0;
  std::int64_t link_end_ = 0;
};

std::unique_ptr<Stream> Concatenation::open() const { return std::make_unique<ConcatenatedStream>(*this); }

}  // namespace

std::shared_ptr<const Source> concatenate(std::vector<std::shared_ptr<const Source>> links) {
  return std::make_shared<const Concatenation>(std::move(links));
}

}  // namespace kagari::audio
