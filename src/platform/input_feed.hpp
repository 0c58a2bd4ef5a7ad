#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "kagari/platform/input_file.hpp"

namespace kagari::platform {

/// Merges devices, a replay and injected events into the events of each sample, and can keep a record.
class InputFeed {
 public:
  void replay(InputFile file);
  void start_recording() { recording_ = true; }
  void inject(const InputEvent& event) { injected_.push_back(event); }

  [[nodiscard]] bool replaying() const { return replay_.has_value(); }
  [[nodiscard]] bool recording() const { return recording_; }
  [[nodiscard]] const InputFile& recorded() const { return recorded_; }
  [[nodiscard]] bool before_first_sample() const { return next_ == InputTime{}; }

  /// Turns what the devices reported into what the game is to see. A replay hides all but a close request.
  void take_sample(std::vector<InputEvent>& events);

  /// The same for the pads that are plugged in at the start, which a game may ask for before its first
  /// sample.
  void take_first_pads(std::vector<InputEvent>& events);

  void end_frame() { next_ = {.frame = next_.frame + 1}; }

 private:
  void keep(const std::vector<InputEvent>& events);

  InputTime next_;
  std::optional<InputFile> replay_;
  std::size_t replayed_ = 0;
  std::vector<InputEvent> injected_;
  bool recording_ = false;
  InputFile recorded_;
};

}  // namespace kagari::platform
