#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "kagari/platform/input_file.hpp"

namespace kagari::platform {

/// Merges devices, a replay and injected events into the events of each sample, and can keep a record.
class InputFeed {
 public:
  void replay(InputFile file);
  void start_recording();
  void inject(const InputEvent& event) { injected_.push_back(event); }

  [[nodiscard]] bool replaying() const { return replay_.has_value(); }
  [[nodiscard]] bool recording() const { return recording_; }
  [[nodiscard]] const InputFile& recorded() const { return recorded_; }
  [[nodiscard]] bool before_first_sample() const { return next_ == InputTime{}; }

  /// Turns what the devices reported into what the game is to see. A replay hides all but a close request
  /// and the end of an abandoned composition.
  void take_sample(std::vector<InputEvent>& events);

  /// The same for the pads that are plugged in at the start, which a game may ask for before its first
  /// sample.
  void take_first_pads(std::vector<InputEvent>& events);

  /// The system's clipboard is read only when the game asks for it, so that a record holds nothing else that
  /// the player has copied, and at most once a sample, so that a replay can give the same answers.
  [[nodiscard]] bool needs_clipboard() const { return !replaying() && clipboard_known_at_ != latest_; }
  void found_clipboard(std::string text);
  void set_clipboard(std::string text);
  [[nodiscard]] const std::string& clipboard() const { return clipboard_; }

  void end_frame() { next_ = {.frame = next_.frame + 1}; }

 private:
  void take_clipboard(const std::vector<InputEvent>& events);
  void keep_clipboard();
  void keep(const std::vector<InputEvent>& events);

  InputTime next_;
  InputTime latest_;  // Of the last sample; before any, of the first.
  std::optional<InputFile> replay_;
  std::size_t replayed_ = 0;
  std::vector<InputEvent> injected_;
  bool recording_ = false;
  InputFile recorded_;
  std::string clipboard_;
  std::optional<InputTime> clipboard_known_at_;
};

}  // namespace kagari::platform
