#pragma once

#include <cstddef>
#include <deque>
#include <string>
#include <utility>

namespace kagari::editor {

/// The states that something has been in, for undo and redo.
template <typename State>
class History {
 public:
  static constexpr std::size_t max_states = 2000;

  explicit History(State first) { states_.push_back(std::move(first)); }

  [[nodiscard]] const State& now() const { return states_[at_]; }
  [[nodiscard]] bool can_undo() const { return at_ > 0; }
  [[nodiscard]] bool can_redo() const { return at_ + 1 < states_.size(); }
  /// Goes up whenever `now` changes.
  [[nodiscard]] std::size_t revision() const { return revision_; }

  /// Changes that name the same gesture, such as those of one drag, are one step until `end_gesture`.
  void push(State state, const std::string& gesture = {}) {
    while (can_redo()) states_.pop_back();
    if (!gesture.empty() && gesture == gesture_) states_.pop_back();
    if (states_.size() == max_states) states_.pop_front();
    states_.push_back(std::move(state));
    go_to(states_.size() - 1);
    gesture_ = gesture;
  }
  void end_gesture() { gesture_.clear(); }

  void undo() {
    if (can_undo()) go_to(at_ - 1);
  }
  void redo() {
    if (can_redo()) go_to(at_ + 1);
  }

 private:
  void go_to(std::size_t index) {
    at_ = index;
    ++revision_;
    end_gesture();
  }

  std::deque<State> states_;
  std::size_t at_ = 0;
  std::size_t revision_ = 0;
  std::string gesture_;
};

}  // namespace kagari::editor
