#pragma once

// The parts of context.cpp that differ in a browser, whose page has one context and one canvas for it.

#include <emscripten.h>

// clang-format off
EM_JS_DEPS(kagari_webgl, "$GL");
EM_JS(int, kagari_start_webgl, (), {
  const context = Module["webgl"]();
  return context && GL.makeContextCurrent(GL.registerContext(context, {majorVersion: 2}));
});
EM_JS(int, kagari_webgl_width, (), { return GLctx.drawingBufferWidth; });
EM_JS(int, kagari_webgl_height, (), { return GLctx.drawingBufferHeight; });
// clang-format on
