#include "platform/input_feed.hpp"

#include <utility>

namespace kagari::platform {

void InputFeed::replay(InputFile file) {
  replay_ = std::move(file);
  replayed_ = 0;
  next_ = {};
}

void InputFeed::take_sample(std::vector<InputEvent>& events) {
  if (replay_) {
    std::erase_if(events, [](const InputEvent& event) { return event.kind != InputEvent::Kind::close; });
    for (; replayed_ < replay_->events.size() && replay_->events[replayed_].time <= next_; ++replayed_) {
      events.push_back(replay_->events[replayed_].event);
    }
  }
  events.insert(events.end(), injected_.begin(), injected_.end());
  injected_.clear();
  keep(events);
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

void InputFeed::keep(const std::vector<InputEvent>& events) {
  if (!recording_) return;
  for (const InputEvent& event : events) recorded_.events.push_back({next_, event});
}

}  // namespace kagari::platform
