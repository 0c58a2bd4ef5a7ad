#pragma once

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#else
#include <epoxy/gl.h>
#endif

#include <cstdint>
#include <mutex>
#include <string>

#include "kagari/render/device.hpp"

/// The GPU device. It keeps to what OpenGL 3.3, OpenGL ES 3.0 and WebGL 2 share.
namespace kagari::gl {

/// Makes the process's one OpenGL context current on this thread for as long as it lives, and then puts back
/// the thread's own. The first starts the context. Throws an Error that says why, if it cannot.
class CurrentContext {
 public:
  /// With no window, only render targets can be drawn on.
  explicit CurrentContext(Surface surface = {});
  CurrentContext(const CurrentContext&) = delete;
  CurrentContext& operator=(const CurrentContext&) = delete;
  ~CurrentContext();

  /// In pixels.
  [[nodiscard]] Rect window_bounds() const;
  void swap_buffers() const;

 private:
  std::unique_lock<std::recursive_mutex> lock_;
  Surface surface_;
  void* earlier_window_ = nullptr;
  void* earlier_context_ = nullptr;
};

/// The first lines of a shader, for the kind of context that there is.
[[nodiscard]] std::string glsl_header();
/// The context's counts, for whoever has it current to add to.
[[nodiscard]] Traffic& traffic();
[[nodiscard]] int longest_texture_side();

/// Throws if any call since the last check has failed: Unsupported for a lack of memory, or else an Error.
/// This waits for the driver, so it is only for large allocations and for reading back.
void check_errors(const std::string& doing);
inline constexpr std::uint64_t large_allocation = 16 << 20;  // bytes

/// The name of an OpenGL object. It may be destroyed anywhere: the object goes when the context is next
/// current.
class Object {
 public:
  enum class Kind : std::uint8_t { buffer, framebuffer, program, sampler, texture, vertex_array };

  explicit Object(Kind kind);
  Object(const Object&) = delete;
  Object& operator=(const Object&) = delete;
  ~Object();

  operator GLuint() const { return name_; }  // NOLINT(google-explicit-constructor)

 private:
  Kind kind_;
  GLuint name_ = 0;
};

}  // namespace kagari::gl
