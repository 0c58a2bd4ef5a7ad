#pragma once

#include <epoxy/egl.h>
#include <epoxy/gl.h>

#include <cstdint>
#include <mutex>
#include <string>

namespace kagari::gl {

/// Makes the process's one OpenGL context current on this thread for as long as it lives, and then puts back
/// the thread's own. The first starts the context. Throws an Error that says why, if it cannot.
class Session {
 public:
  Session();
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session();

 private:
  std::unique_lock<std::recursive_mutex> lock_;
  EGLenum api_ = EGL_NONE;
  EGLDisplay display_ = EGL_NO_DISPLAY;
  EGLContext context_ = EGL_NO_CONTEXT;
  EGLSurface drawn_ = EGL_NO_SURFACE;
  EGLSurface read_ = EGL_NO_SURFACE;
};

/// Throws an Error if any call since the last check has failed.
void check_errors(const std::string& doing);

/// The name of an OpenGL object. It may be destroyed anywhere: the object goes when a Session next starts.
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
