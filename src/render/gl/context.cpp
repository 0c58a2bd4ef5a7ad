#include "render/gl/context.hpp"

#include <dlfcn.h>
#include <unistd.h>

#include <array>
#include <sstream>
#include <vector>

#include "kagari/core/error.hpp"

namespace kagari::gl {
namespace {

struct Device {
  std::recursive_mutex mutex;
  EGLDisplay display = EGL_NO_DISPLAY;
  EGLContext context = EGL_NO_CONTEXT;
  pid_t process = 0;

  std::mutex litter_mutex;
  std::vector<std::pair<Object::Kind, GLuint>> litter;
};

// Never destroyed, since static images may hold textures until the very end.
Device& the_device() {
  static Device& device = *new Device;
  return device;
}

[[noreturn]] void cannot_start(const std::string& reason) { throw Error("OpenGL cannot start: " + reason); }

std::string in_hex(unsigned code) {
  std::ostringstream text;
  text << "0x" << std::hex << code;
  return text.str();
}

// libepoxy ends the process when a library is missing, so look first.
void check_libraries() {
  const auto loads = [](const char* name) { return dlopen(name, RTLD_LAZY | RTLD_LOCAL) != nullptr; };
  if (!loads("libEGL.so.1")) cannot_start("libEGL.so.1 is missing (install libegl1, or mesa-libEGL)");
  if (!loads("libOpenGL.so.0") && !loads("libGL.so.1")) {
    cannot_start("libGL.so.1 is missing (install libgl1, or mesa-libGL)");
  }
}

// Neither kind needs a window system. Mesa has the first, and NVIDIA's driver the second.
std::vector<EGLDisplay> displays() {
  const auto has = [](const char* extension) { return epoxy_has_egl_extension(EGL_NO_DISPLAY, extension); };
  std::vector<EGLDisplay> found;
  if (has("EGL_MESA_platform_surfaceless")) {
    found.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
  }
  std::array<EGLDeviceEXT, 8> devices{};
  EGLint count = 0;
  if (has("EGL_EXT_platform_device") && has("EGL_EXT_device_enumeration"))
    eglQueryDevicesEXT(devices.size(), devices.data(), &count);
  for (EGLint i = 0; i < count; ++i) {
    found.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, devices.at(i), nullptr));
  }
  return found;
}

void start(Device& device) {
  constexpr std::array<EGLint, 7> version{EGL_CONTEXT_MAJOR_VERSION,
                                          3,
                                          EGL_CONTEXT_MINOR_VERSION,
                                          3,
                                          EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                          EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                          EGL_NONE};
  std::string reason = "EGL finds no driver (install libegl-mesa0 and libgl1-mesa-dri, or your card's own)";
  for (EGLDisplay display : displays()) {
    if (eglInitialize(display, nullptr, nullptr) == EGL_FALSE) continue;
    device.context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version.data());
    if (device.context != EGL_NO_CONTEXT) {
      device.display = display;
      device.process = getpid();
      return;
    }
    reason = "the driver gives no context of version 3.3 (EGL error " + in_hex(eglGetError()) + ")";
  }
  cannot_start(reason);
}

void sweep(Device& device) {
  const std::scoped_lock lock(device.litter_mutex);
  for (const auto& [kind, name] : device.litter) {
    if (kind == Object::Kind::buffer) glDeleteBuffers(1, &name);
    if (kind == Object::Kind::framebuffer) glDeleteFramebuffers(1, &name);
    if (kind == Object::Kind::program) glDeleteProgram(name);
    if (kind == Object::Kind::sampler) glDeleteSamplers(1, &name);
    if (kind == Object::Kind::texture) glDeleteTextures(1, &name);
    if (kind == Object::Kind::vertex_array) glDeleteVertexArrays(1, &name);
  }
  device.litter.clear();
}

}  // namespace

Session::Session() {
  Device& device = the_device();
  if (device.process != 0 && device.process != getpid()) {
    throw Error("OpenGL does not survive a fork: fork before drawing, or use the CPU renderer");
  }
  lock_ = std::unique_lock(device.mutex);
  if (device.process == 0) check_libraries();
  api_ = eglQueryAPI();
  display_ = eglGetCurrentDisplay();
  context_ = eglGetCurrentContext();
  drawn_ = eglGetCurrentSurface(EGL_DRAW);
  read_ = eglGetCurrentSurface(EGL_READ);
  eglBindAPI(EGL_OPENGL_API);
  if (device.process == 0) start(device);
  if (context_ == device.context) return;
  if (eglMakeCurrent(device.display, EGL_NO_SURFACE, EGL_NO_SURFACE, device.context) == EGL_FALSE) {
    cannot_start("this thread cannot take the context, perhaps because it has one from GLX (EGL error " +
                 in_hex(eglGetError()) + ")");
  }
  sweep(device);
}

Session::~Session() {
  const Device& device = the_device();
  if (context_ == device.context) return;
  eglMakeCurrent(device.display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  eglBindAPI(api_);
  if (context_ != EGL_NO_CONTEXT) eglMakeCurrent(display_, drawn_, read_, context_);
}

void check_errors(const std::string& doing) {
  const GLenum code = glGetError();
  if (code == GL_NO_ERROR) return;
  throw Error("OpenGL " + (code == GL_OUT_OF_MEMORY ? "ran out of memory" : "gave error " + in_hex(code)) +
              " while " + doing);
}

Object::Object(Kind kind) : kind_(kind) {
  if (kind == Kind::buffer) glGenBuffers(1, &name_);
  if (kind == Kind::framebuffer) glGenFramebuffers(1, &name_);
  if (kind == Kind::program) name_ = glCreateProgram();
  if (kind == Kind::sampler) glGenSamplers(1, &name_);
  if (kind == Kind::texture) glGenTextures(1, &name_);
  if (kind == Kind::vertex_array) glGenVertexArrays(1, &name_);
}

Object::~Object() {
  Device& device = the_device();
  const std::scoped_lock lock(device.litter_mutex);
  device.litter.emplace_back(kind_, name_);
}

}  // namespace kagari::gl
