#include "render/gl/context.hpp"

#include <SDL.h>

#include <memory>
#include <optional>
#include <sstream>
#include <utility>
#include <vector>

#include "render/video.hpp"

#ifdef __EMSCRIPTEN__
#include "render/gl/webgl.hpp"
#endif

namespace kagari::gl {
namespace {

struct Context {
  std::recursive_mutex mutex;
  std::optional<Video> video;
  SDL_Window* window = nullptr;  ///< Hidden. Render targets outlast the game's own window.
  SDL_GLContext handle = nullptr;
  bool embedded = false;  ///< Whether it is OpenGL ES.
  int longest_side = 0;
  Uint32 unsynced_window = 0;  ///< The last whose swap interval was set.
  Traffic traffic;

  std::mutex deletions_mutex;
  std::vector<std::pair<Object::Kind, GLuint>> deletions;
};

// Never destroyed, since static images may hold textures until the very end.
Context& the_context() {
  static Context& context = *new Context;
  return context;
}

[[noreturn]] void cannot_start(const std::string& reason) { throw Error("OpenGL cannot start: " + reason); }

std::string in_hex(unsigned code) {
  std::ostringstream text;
  text << "0x" << std::hex << code;
  return text.str();
}

#ifdef __EMSCRIPTEN__

void start(Context& context) {
  if (kagari_start_webgl() == 0) cannot_start("this browser has no WebGL 2");
  context.handle = &context;
  context.embedded = true;
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &context.longest_side);
}

#else

// The attributes stay set, so that a game's window gets the same pixel format.
bool create(Context& context, bool embedded) {
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                      embedded ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, embedded ? 0 : 3);
  for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE})
    SDL_GL_SetAttribute(channel, 8);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window(
      SDL_CreateWindow("", 0, 0, 1, 1, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN), SDL_DestroyWindow);
  context.handle = window ? SDL_GL_CreateContext(window.get()) : nullptr;
  if (context.handle == nullptr) return false;
  context.window = window.release();
  context.embedded = embedded;
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &context.longest_side);
  return true;
}

void start(Context& context) {
  try {
    context.video.emplace(false);
  } catch (const Error& error) {
    cannot_start(error.what());
  }
  if (create(context, false)) return;
  const std::string reason = SDL_GetError();
  if (create(context, true)) return;
  SDL_GL_ResetAttributes();
  context.video.reset();
  cannot_start("no driver gives version 3.3 or ES 3.0 (" + reason + ")");
}

#endif

void delete_objects(Context& context) {
  const std::scoped_lock lock(context.deletions_mutex);
  for (const auto& [kind, name] : context.deletions) {
    if (kind == Object::Kind::buffer) glDeleteBuffers(1, &name);
    if (kind == Object::Kind::framebuffer) glDeleteFramebuffers(1, &name);
    if (kind == Object::Kind::program) glDeleteProgram(name);
    if (kind == Object::Kind::sampler) glDeleteSamplers(1, &name);
    if (kind == Object::Kind::texture) glDeleteTextures(1, &name);
    if (kind == Object::Kind::vertex_array) glDeleteVertexArrays(1, &name);
  }
  context.deletions.clear();
}

}  // namespace

#ifdef __EMSCRIPTEN__

CurrentContext::CurrentContext(Surface surface) : surface_(surface) {
  if (the_context().handle == nullptr) start(the_context());
  delete_objects(the_context());
}

// There is no other context to put back.
CurrentContext::~CurrentContext() { earlier_window_ = earlier_context_ = nullptr; }

Rect CurrentContext::window_bounds() const { return {0, 0, kagari_webgl_width(), kagari_webgl_height()}; }
void CurrentContext::swap_buffers() const {}

#else

CurrentContext::CurrentContext(Surface surface) : surface_(surface) {
  if (Video::inherited()) {
    throw Error("OpenGL does not survive a fork: fork before drawing, or use the CPU renderer");
  }
  Context& context = the_context();
  lock_ = std::unique_lock(context.mutex);
  if (SDL_WasInit(SDL_INIT_VIDEO) != 0) {
    earlier_window_ = SDL_GL_GetCurrentWindow();
    earlier_context_ = SDL_GL_GetCurrentContext();
  }
  if (context.handle == nullptr) start(context);
  if (earlier_context_ == context.handle && surface.window == nullptr) return;
  if (SDL_GL_MakeCurrent(
          surface.window != nullptr ? static_cast<SDL_Window*>(surface.window) : context.window,
          context.handle) != 0) {
    throw Error(std::string("this thread cannot take the OpenGL context: ") + SDL_GetError());
  }
  delete_objects(context);
}

// The next frame may come from another thread, which could not take a context that is still current here.
CurrentContext::~CurrentContext() {
  SDL_GL_MakeCurrent(
      earlier_context_ != nullptr ? static_cast<SDL_Window*>(earlier_window_) : the_context().window,
      earlier_context_);
}

Rect CurrentContext::window_bounds() const {
  Rect bounds;
  SDL_GL_GetDrawableSize(static_cast<SDL_Window*>(surface_.window), &bounds.width, &bounds.height);
  return bounds;
}

void CurrentContext::swap_buffers() const {
  // The window keeps its own time, which need not be the display's.
  auto* const window = static_cast<SDL_Window*>(surface_.window);
  const Uint32 id = SDL_GetWindowID(window);
  if (std::exchange(the_context().unsynced_window, id) != id) SDL_GL_SetSwapInterval(0);
  SDL_GL_SwapWindow(window);
}

#endif

// AFFINE spares a software driver a division at each pixel.
std::string glsl_header() {
  return std::string(the_context().embedded ? "#version 300 es" : "#version 330 core") +
         "\nprecision highp float;\nprecision highp int;\n" +
         (the_context().embedded ? "precision highp sampler2D;\nprecision highp usampler2D;\n#define AFFINE\n"
                                 : "#define AFFINE noperspective\n");
}

Traffic& traffic() { return the_context().traffic; }
int longest_texture_side() { return the_context().longest_side; }

void check_errors(const std::string& doing) {
  ++traffic().waits;
  const GLenum code = glGetError();
  if (code == GL_NO_ERROR) return;
  if (code == GL_OUT_OF_MEMORY) throw Unsupported("OpenGL ran out of memory while " + doing);
  throw Error("OpenGL gave error " + in_hex(code) + " while " + doing);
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
  Context& context = the_context();
  const std::scoped_lock lock(context.deletions_mutex);
  context.deletions.emplace_back(kind_, name_);
}

}  // namespace kagari::gl
