#include "kagari/core/pace.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "kagari/core/error.hpp"

namespace kagari {

void Pace::set_scale(double scale) {
  if (!(scale >= 0 && scale <= max_scale))
    throw InvalidArgument("time_scale must be from 0 to " + to_text(max_scale) + ", not " + to_text(scale));
  scale_ = scale;
}

void Pace::stop_for(int frames) {
  if (frames < 0) throw InvalidArgument("frames must be 0 or more, not " + std::to_string(frames));
  stop_left_ = std::max(stop_left_, frames);
}

int Pace::advance() {
  if (stop_left_ > 0) {
    --stop_left_;
    return 0;
  }
  // Ten tenths must make one, however they round.
  constexpr double slack = 1e-9;
  const double steps = std::max(std::ceil(scale_ - lag_ - slack), 0.0);
  lag_ += steps - scale_;
  // At its usual speed it catches up, so that nothing goes on being drawn between steps.
  if (lag_ < slack || scale_ == 1) lag_ = 0;
  return static_cast<int>(steps);
}

}  // namespace kagari
