#include "audio/tape.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace kagari::audio {
namespace {

constexpr std::int64_t endless = std::int64_t{1} << 60;

// Catmull-Rom, between b and c.
float interpolate(float a, float b, float c, float d, float t) {
  return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

std::int64_t frame_at(const Source& source, double seconds) {
  return std::llround(std::clamp(seconds * source.sample_rate, 0.0, static_cast<double>(source.length)));
}

}  // namespace

Tape::Tape(std::shared_ptr<const Source> source, const PlayDef& def)
    : source_(std::move(source)),
      start_(frame_at(*source_, def.start)),
      loop_start_(frame_at(*source_, def.loop_start)),
      loop_end_(frame_at(*source_, def.loop_end)) {
  // Each turn of a MIDI loop sends the controllers again, which is too slow to do at an audible rate.
  const std::int64_t shortest_loop = source_->is_midi ? source_->sample_rate / 20 : 1;
  if (loop_end_ - loop_start_ < shortest_loop) {
    loop_start_ = 0;
    loop_end_ = source_->length;
  }
  const std::int64_t loop = loop_end_ - loop_start_;
  repeats_ = 0;
  if (loop >= shortest_loop && start_ <= loop_end_) {
    repeats_ = std::min(def.repeats < 0 ? endless : def.repeats, endless / loop);
  }
  total_ = source_->length + source_->tail - start_ + repeats_ * loop;
}

void Tape::open() {
  if (!std::exchange(opened_, true)) stream_ = source_->open();
}

Tape::Span Tape::span_at(std::int64_t unrolled) const {
  const std::int64_t loop = loop_end_ - loop_start_;
  std::int64_t position = start_ + unrolled;
  std::int64_t turns = 0;
  if (repeats_ > 0 && position >= loop_end_) turns = std::min((position - loop_start_) / loop, repeats_);
  position -= turns * loop;
  return {position, (turns < repeats_ ? loop_end_ : source_->length + source_->tail) - position};
}

void Tape::decode(std::int64_t unrolled, std::span<Frame> frames) {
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
void Tape::refill() {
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

double Tape::step(double speed) const { return speed * source_->sample_rate / Mixer::sample_rate; }

void Tape::advance(double distance) {
  const double ahead = fraction_ + distance;
  const auto whole = static_cast<std::int64_t>(ahead);
  played_ = std::min(played_ + whole, total_);
  fraction_ = ahead - static_cast<double>(whole);
}

void Tape::read(std::span<Frame> frames, double speed) {
  open();
  const double distance = step(speed);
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

void Tape::skip(std::int64_t frames, double speed) { advance(static_cast<double>(frames) * step(speed)); }

}  // namespace kagari::audio
