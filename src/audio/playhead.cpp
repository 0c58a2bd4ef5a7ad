#include "audio/playhead.hpp"

#include <algorithm>
#include <utility>

namespace kagari::audio {
namespace {

constexpr std::int64_t endless = std::int64_t{1} << 60;

// Catmull-Rom, between b and c.
float interpolate(float a, float b, float c, float d, float t) {
  return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

}  // namespace

Playhead::Playhead(std::shared_ptr<const Source> source, const PlayDef& def)
    : source_(std::move(source)), loop_(source_->loop_for(def.loop_start, def.loop_end)) {
  if (loop_.length > 0) repeats_ = std::min(def.repeats < 0 ? endless : def.repeats, endless / loop_.length);
  start_at(def.start);
}

void Playhead::start_at(double seconds) {
  start_ = source_->frame_at(seconds);
  turns_ = start_ <= loop_.end() ? repeats_ : 0;
  total_ = source_->length + source_->tail - start_ + turns_ * loop_.length;
  played_ = 0;
  fraction_ = 0;
  buffer_start_ = -std::ssize(buffer_);
  buffer_ = {};
}

void Playhead::seek(double seconds) {
  repeats_ -= turns_at(played_);
  start_at(seconds);
}

double Playhead::position() const {
  return static_cast<double>(std::min(span_at(played_).start, source_->length)) / source_->sample_rate;
}

void Playhead::open() {
  if (!std::exchange(opened_, true)) stream_ = source_->open();
}

std::int64_t Playhead::turns_at(std::int64_t unrolled) const {
  const std::int64_t position = start_ + unrolled;
  if (turns_ == 0 || position < loop_.end()) return 0;
  return std::min((position - loop_.start) / loop_.length, turns_);
}

Span Playhead::span_at(std::int64_t unrolled) const {
  const std::int64_t turns = turns_at(unrolled);
  const std::int64_t position = start_ + unrolled - turns * loop_.length;
  return {position, (turns < turns_ ? loop_.end() : source_->length + source_->tail) - position};
}

void Playhead::decode(std::int64_t unrolled, std::span<Frame> frames) {
  std::ranges::fill(frames, Frame{});
  while (stream_ && !frames.empty() && unrolled < total_) {
    const Span span = unrolled < 0 ? Span{0, -unrolled} : span_at(unrolled);
    const std::int64_t count = std::min<std::int64_t>(span.length, std::ssize(frames));
    if (unrolled >= 0) {
      if (span.start != stream_position_) stream_->seek(span.start);
      stream_->read(frames.first(count));
      stream_position_ = span.start + count;
    }
    frames = frames.subspan(count);
    unrolled += count;
  }
}

// Moves the buffer on until it holds the frame before the playhead and the three from it on.
void Playhead::refill() {
  const std::int64_t size = std::ssize(buffer_);
  const std::int64_t first = played_ - 1;
  // After a short gap it reads on, since a seek would cut the notes of a MIDI piece.
  const std::int64_t start =
      first < buffer_start_ + 2 * size - 4 ? std::min(first, buffer_start_ + size) : first;
  const std::int64_t kept = std::max<std::int64_t>(buffer_start_ + size - start, 0);
  std::copy(buffer_.end() - kept, buffer_.end(), buffer_.begin());
  buffer_start_ = start;
  decode(start + kept, std::span(buffer_).subspan(kept));
}

void Playhead::advance(double distance) {
  const double ahead = fraction_ + distance;
  const auto whole = static_cast<std::int64_t>(ahead);
  played_ = std::min(played_ + whole, total_);
  fraction_ = ahead - static_cast<double>(whole);
}

void Playhead::read(std::span<Frame> frames, double rate) {
  open();
  const double distance = source_->sample_rate / rate;
  for (Frame& frame : frames) {
    if (played_ + 3 > buffer_start_ + std::ssize(buffer_)) refill();
    const Frame* near = &buffer_[played_ - 1 - buffer_start_];
    const auto t = static_cast<float>(fraction_);
    frame = finished() ? Frame{}
                       : Frame{interpolate(near[0].left, near[1].left, near[2].left, near[3].left, t),
                               interpolate(near[0].right, near[1].right, near[2].right, near[3].right, t)};
    advance(distance);
  }
}

void Playhead::skip(std::int64_t frames, double rate) {
  advance(static_cast<double>(frames) * (source_->sample_rate / rate));
}

}  // namespace kagari::audio
