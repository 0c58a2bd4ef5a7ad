#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>

#include "kagari/core/error.hpp"
#include "kagari/render/draw_list.hpp"

namespace kagari {

/// Fills `target` with `background`, and draws the commands from `first` up to `end` of a sorted list on it.
/// None of them reads the target, is a post-process, or has a Glow, Blur or Ripple left to apply.
struct RenderPass {
  const DrawList& list;
  std::size_t first;
  std::size_t end;
  Pixmap& target;
  Color background;
  Filters filters;
};

/// What has passed between the program and the graphics driver so far.
struct Traffic {
  std::uint64_t draw_calls = 0;
  std::uint64_t streamed_bytes = 0;   ///< Vertices, particles and shader values.
  std::uint64_t uploaded_bytes = 0;   ///< Pixels sent.
  std::uint64_t read_back_bytes = 0;  ///< Pixels fetched.
  std::uint64_t waits = 0;            ///< For an answer from the driver.
};

/// A window to present in.
struct Surface {
  void* window = nullptr;  ///< An SDL_Window.
};

/// A pass has an image or a shader that is past what this device takes.
class Unsupported : public Error {
 public:
  using Error::Error;
};

/// Holds textures and render targets, runs passes, and presents. A target's picture stays with the device
/// until Pixmap::read_back. Use a device from one thread at a time.
class Device {
 public:
  virtual ~Device() = default;

  /// "CPU", or the name and version of the driver.
  [[nodiscard]] virtual std::string name() const = 0;
  /// Whether it presents only in a window that was made for OpenGL.
  [[nodiscard]] virtual bool uses_opengl() const = 0;
  [[nodiscard]] virtual Traffic traffic() const = 0;

  /// From `hold` until `release`, all passes come from this thread, so a device may stay set up for them.
  virtual void hold() {}
  virtual void release() {}
  virtual void draw(const RenderPass& pass) = 0;
  /// Shows the whole Pixmap of `frame` in its `letterbox`, with sharp pixels at any size.
  virtual void present(const Image& frame, Surface surface) = 0;
};

/// The reference: the same pixels at any thread count and on any processor.
[[nodiscard]] std::unique_ptr<Device> make_cpu_device();
/// OpenGL 3.3 or OpenGL ES 3.0, on any driver. It needs no window. Throws an Error that says why it cannot
/// start.
[[nodiscard]] std::unique_ptr<Device> make_gl_device();
/// The same, but it also throws unless the driver is a hardware one that passes `check_test_picture`.
[[nodiscard]] std::unique_ptr<Device> make_gpu_device();
/// Throws an Error unless the device draws a small picture of everything as the CPU device does.
void check_test_picture(Device& device);

/// The largest rectangle of a picture's shape in the middle of a window.
[[nodiscard]] Rect letterbox(Vec2 picture, int window_width, int window_height);

}  // namespace kagari
