// Times the editor's timeline on every preset, and counts the frames that an edit takes to show.
#include "kagari/editor/editor.hpp"

#include <cstdio>

#include "editor/model/timeline.hpp"
#include "kagari/platform/window.hpp"
#include "timing.hpp"

namespace {

using namespace kagari;  // NOLINT(google-build-using-namespace)
using editor::Timeline;

/// The worst case: nothing is kept from earlier playing, as just after an edit, and the picture is drawn.
double scrub_time(const std::string& preset) {
  const editor::Layers layers = editor::layers_of(Effect::preset(preset));
  Canvas canvas(648, 592);
  std::vector<double> times(3);
  for (double& time : times) {
    time = bench::milliseconds([&] {
      Timeline timeline(layers, editor::Rehearsal::suiting(layers));
      while (!timeline.seek(Timeline::max_length)) {
      }
      timeline.draw(canvas, {}, 1);
      canvas.render();
    });
  }
  return bench::median(times);
}

}  // namespace

int main() {
  double slowest = 0;
  for (const std::string& preset : Effect::preset_names()) slowest = std::max(slowest, scrub_time(preset));

  Window window({.width = 1280, .height = 720, .headless = true, .fills = true});
  Editor app(window);
  app.open_preset("fire");
  const auto frame = [&] { window.tick([&] { app.frame(); }); };
  std::vector<double> times(120);
  for (double& time : times) time = bench::milliseconds(frame);

  // Pauses, and clicks the blue swatch under "Recolor all layers".
  const auto tap = [&](InputEvent::Kind kind, int code) {
    for (const int down : {1, 0}) {
      window.inject({.kind = kind, .code = code, .value = down});
      frame();
    }
  };
  const auto picture = [&] { return window.canvas().image().view({300, 100, 560, 500}).copy(); };
  tap(InputEvent::Kind::key, static_cast<int>(Key::space));
  window.inject({.kind = InputEvent::Kind::mouse_move, .x = 170, .y = 489});
  frame();
  const Image before = picture();
  frame();
  const bool was_still = same_pixels(picture(), before);
  tap(InputEvent::Kind::mouse_button, 0);
  int waited = 1;
  for (; waited < 60 && same_pixels(picture(), before); ++waited) frame();

  std::printf("{\"scrub\": %f, \"frame\": %f, \"frames_to_show\": %d, \"was_still\": %s}\n", slowest,
              bench::median(times), waited, was_still ? "true" : "false");
}
