#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "kagari/platform/buttons.hpp"

namespace kagari {

/// One change on one device. Real devices, input files and tests all speak through these.
struct InputEvent {
  enum class Kind : std::uint8_t {
    key,           ///< `code` is a Key; `value` is 1 for down and 0 for up; `x` is its Typing::label, or 0.
    mouse_button,  ///< `code` is a MouseButton; `value` as for a key.
    pad_button,    ///< `code` is a PadButton; `value` as for a key.
    pad_axis,      ///< `code` is a PadAxis; `value` is within +-full_axis_travel.
    pad_plug,      ///< `value` is 1 for plugged in and 0 for pulled out.
    mouse_move,    ///< To (`x`, `y`), in window pixels.
    wheel,         ///< `value` is 120 for each notch away from the user.
    close,         ///< The user asks to close the window.
    key_repeat,    ///< The system repeats a held key, which only typing heeds. `code` and `x` as for a key.
    text,          ///< `text` was typed. This ends any composition.
    composition,   ///< The Composition is now `text`, with `x` as its cursor and `y` as its target_length.
    clipboard,     ///< From now on the clipboard holds `text`.
    drop,          ///< The file whose path is `text` is dropped on the window.
    resize,        ///< A window that `fills` is now `x` by `y` pixels; `value` is its density, in percent.
  };

  Kind kind = Kind::key;
  int code = 0;
  int value = 0;
  int pad = 0;  ///< 0 or 1, for the pad kinds.
  int x = 0;
  int y = 0;
  std::string text{};  ///< UTF-8.

  bool operator==(const InputEvent&) const = default;
};

/// One thing that the keyboard did, as an editor of text needs it.
struct Typing {
  enum class Kind : std::uint8_t { press, release, text };

  Kind kind = Kind::press;
  bool repeat = false;  ///< A press that the system made, since the key is being held.
  Key key{};
  /// The letter printed on the key, for shortcuts: Key::a for the key at Key::q on a French keyboard.
  Key label{};
  bool shift = false;
  bool control = false;
  bool alt = false;
  bool command = false;  ///< Or the Windows key.
  std::string text{};    ///< UTF-8, for Kind::text.
};

/// Text that an input method is still working on. Positions count code points.
struct Composition {
  std::string text;  ///< UTF-8; empty when nothing is being composed.
  int cursor = 0;
  int target_length = 0;  ///< Of the clause that is being converted, which starts at `cursor`.

  bool operator==(const Composition&) const = default;
};

/// How a pad shakes.
struct Rumble {
  float low = 1;    ///< The heavy motor, from 0 to 1.
  float high = 1;   ///< The light motor, from 0 to 1.
  int frames = 15;  ///< 0 stops the pad.
};

/// When a held button counts as pushed again: `wait` frames after the press, then every `interval` frames.
struct Repeat {
  int wait = 0;
  int interval = 0;  ///< 0 turns repeating off.
};

/// The keyboard, mouse and pads as they were at the latest sample. Asking changes nothing.
/// A code or pad number out of range throws Error.
class Input {
 public:
  /// Starts with the arrows linked to pad 0's left stick, and Z, X and C to its first three buttons.
  Input();

  /// Moves on by one sample. A button that goes down and up within `events` is down for this sample.
  void sample(std::span<const InputEvent> events);

  /// Which pushes, releases and typing are reported, for a game that is not updated once for each sample.
  enum class Edges : std::uint8_t {
    sampled,  ///< Those of the latest sample.
    owed,     ///< Those too that were postponed. A button that was pushed meanwhile counts as down.
    none,
  };
  /// Keeps those of this sample until Edges::owed has reported them.
  void postpone();
  void report(Edges edges);
  /// The first sample whose pushes and releases are being reported, counted as by `samples`.
  [[nodiscard]] std::int64_t reported_since() const;

  [[nodiscard]] bool down(Key key) const;
  [[nodiscard]] bool pushed(Key key) const;
  [[nodiscard]] bool released(Key key) const;
  [[nodiscard]] bool down(MouseButton button) const;
  [[nodiscard]] bool pushed(MouseButton button) const;
  [[nodiscard]] bool released(MouseButton button) const;
  [[nodiscard]] bool down(PadButton button, int pad = 0) const;
  [[nodiscard]] bool pushed(PadButton button, int pad = 0) const;
  [[nodiscard]] bool released(PadButton button, int pad = 0) const;

  /// Whether that very control is down, whatever it is linked to.
  [[nodiscard]] bool held(Key key) const;
  [[nodiscard]] bool held(MouseButton button) const;
  [[nodiscard]] bool held(PadButton button, int pad = 0) const;

  /// -1, 0 or 1, from the left stick, the d-pad and their linked keys. Opposite directions cancel.
  [[nodiscard]] int x(int pad = 0) const;
  [[nodiscard]] int y(int pad = 0) const;

  [[nodiscard]] bool plugged(int pad) const;
  /// -1 to 1 for a stick (right and down are positive), 0 to 1 for a trigger.
  [[nodiscard]] double axis(PadAxis axis, int pad = 0) const;

  /// Window pixels, also outside the window. Window::pointer gives canvas pixels.
  [[nodiscard]] int mouse_x() const { return mouse_x_; }
  [[nodiscard]] int mouse_y() const { return mouse_y_; }
  /// A running total: 120 for each notch away from the user.
  [[nodiscard]] int wheel() const { return wheel_; }
  void set_wheel(int total) { wheel_ = total; }

  /// This sample's keys and text, in order, less the keys that went to a composition. See TextInput.
  [[nodiscard]] std::span<const Typing> typing() const;
  [[nodiscard]] const Composition& composition() const { return composition_; }
  /// The paths of the files that were dropped on the window in this sample.
  [[nodiscard]] std::span<const std::string> dropped_files() const { return dropped_files_; }
  /// How many samples have been taken.
  [[nodiscard]] std::int64_t samples() const { return samples_; }

  /// True once for each time that the user asked to close the window.
  bool take_close_request();

  /// Applies to every key and pad button. Mouse buttons never repeat.
  void set_repeat(Repeat repeat);
  void set_repeat(Key key, Repeat repeat);
  void set_repeat(PadButton button, Repeat repeat, int pad = 0);

  /// Makes a key and a pad button act as one control, in place of any link that either had.
  void link(Key key, PadButton button, int pad = 0);
  void unlink(Key key);
  void unlink(PadButton button, int pad = 0);

 private:
  friend class Window;  // Moves the pointer between samples.

  struct Control {
    bool held = false;
    bool tapped = false;           // Pressed during this sample, whether or not it is still held.
    bool was_down = false;         // Links included.
    std::int64_t frames_down = 0;  // Links included; 1 in the frame of the press.
    bool owes_push = false;
    bool owes_release = false;
    Repeat repeat;
    std::optional<std::size_t> link;
  };

  struct Pad {
    bool plugged = false;
    std::array<int, pad_axis_count> axes{};
  };

  void apply(const InputEvent& event);
  void apply_typing(const InputEvent& event);
  void set_held(std::size_t control, bool held);
  void set_pad_button(int button, int pad, bool held);
  void set_axis(int axis, int pad, int value);
  void unplug(int pad);
  void cut_link(std::size_t control);

  [[nodiscard]] bool is_held(std::size_t control) const;
  [[nodiscard]] bool is_down(std::size_t control) const;
  [[nodiscard]] bool is_pushed(std::size_t control) const;
  [[nodiscard]] bool is_released(std::size_t control) const;

  std::vector<Control> controls_;  // Keys, then mouse buttons, then each pad's buttons.
  std::array<Pad, pad_count> pads_{};
  int mouse_x_ = 0;
  int mouse_y_ = 0;
  int wheel_ = 0;
  bool close_requested_ = false;
  std::vector<Typing> typing_;
  std::vector<Typing> owed_typing_;
  std::optional<std::int64_t> owed_since_;
  Edges edges_ = Edges::sampled;
  Composition composition_;
  std::vector<std::string> dropped_files_;
  std::int64_t samples_ = 0;
};

}  // namespace kagari
