#include "platform/input_feed.hpp"

#include <utility>

namespace kagari::platform {

void InputFeed::replay(InputFile file) {
  replay_ = std::move(file);
  replayed_ = 0;
  next_ = {};
  latest_ = {};
  clipboard_.clear();
  clipboard_known_at_.reset();
  for (const auto& [time, event] : replay_->events) {
    if (time != latest_) break;
    if (event.kind == InputEvent::Kind::clipboard) clipboard_ = event.text;
  }
}

void InputFeed::start_recording() {
  if (!std::exchange(recording_, true) && !replaying() && !clipboard_.empty()) keep_clipboard();
}

void InputFeed::take_sample(std::vector<InputEvent>& events) {
  if (replay_) {
    std::erase_if(events, [](const InputEvent& event) {
      return event.kind != InputEvent::Kind::close &&
             event != InputEvent{.kind = InputEvent::Kind::composition};
    });
    for (; replayed_ < replay_->events.size() && replay_->events[replayed_].time <= next_; ++replayed_) {
      events.push_back(replay_->events[replayed_].event);
    }
  }
  // What the game has put on the clipboard before its first sample came later than what it found there.
  if (next_ != clipboard_known_at_) take_clipboard(events);
  take_clipboard(injected_);
  events.insert(events.end(), injected_.begin(), injected_.end());
  injected_.clear();
  keep(events);
  latest_ = next_;
  ++next_.sample;
}

void InputFeed::take_first_pads(std::vector<InputEvent>& events) {
  if (replay_) {
    events.clear();
    for (const auto& [time, event] : replay_->events) {
      if (time != InputTime{}) break;
      if (event.kind == InputEvent::Kind::pad_plug) events.push_back(event);
    }
  } else {
    keep(events);
  }
}

void InputFeed::found_clipboard(std::string text) {
  const bool changed = text != clipboard_;
  set_clipboard(std::move(text));
  if (recording_ && changed) keep_clipboard();
}

void InputFeed::set_clipboard(std::string text) {
  clipboard_ = std::move(text);
  clipboard_known_at_ = latest_;
}

void InputFeed::take_clipboard(const std::vector<InputEvent>& events) {
  for (const InputEvent& event : events) {
    if (event.kind == InputEvent::Kind::clipboard) clipboard_ = event.text;
  }
}

void InputFeed::keep_clipboard() {
  recorded_.events.push_back({latest_, {.kind = InputEvent::Kind::clipboard, .text = clipboard_}});
}

void InputFeed::keep(const std::vector<InputEvent>& events) {
  if (!recording_) return;
  for (const InputEvent& event : events) recorded_.events.push_back({next_, event});
}

}  // namespace kagari::platform
