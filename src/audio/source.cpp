#include "audio/source.hpp"

#include <algorithm>
#include <cmath>

namespace kagari::audio {

std::int64_t Source::frame_at(double seconds) const {
  return seconds > 0 ? std::llround(std::min(seconds * sample_rate, static_cast<double>(length))) : 0;
}

Span Source::loop_for(double start_seconds, double end_seconds) const {
  if (start_seconds == 0 && end_seconds == 0 && marked_loop.length > 0) return marked_loop;

  // Each turn of a MIDI loop sets up a synthesizer, which is too slow to do at an audible rate.
  const std::int64_t shortest = is_midi ? sample_rate / 20 : 1;
  const std::int64_t start = frame_at(start_seconds);
  const std::int64_t end = end_seconds == 0 ? length : frame_at(end_seconds);
  if (end - start >= shortest) return {start, end - start};
  return {0, length >= shortest ? length : 0};
}

}  // namespace kagari::audio
