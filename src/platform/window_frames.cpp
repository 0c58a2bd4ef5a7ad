// The window's loop and its time.
#include <chrono>
#include <cstdlib>
#include <thread>
#include <utility>

#include "kagari/core/error.hpp"
#include "platform/page.hpp"
#include "platform/stretch.hpp"
#include "platform/window_state.hpp"

namespace kagari {
namespace {

using Seconds = std::chrono::duration<double>;

double now() { return Seconds(std::chrono::steady_clock::now().time_since_epoch()).count(); }

int nominal_fps(const WindowDef& def) { return def.fps > 0 ? def.fps : 60; }

std::int64_t frame_limit() {
  const char* setting = std::getenv("KAGARI_FRAMES");
  if (setting == nullptr || *setting == '\0') return INT64_MAX;
  char* end = nullptr;
  const std::int64_t limit = std::strtoll(setting, &end, 10);
  if (*end != '\0' || limit < 1) {
    throw Error(std::string("KAGARI_FRAMES must be a whole number from 1 up, not '") + setting + "'");
  }
  return limit;
}

}  // namespace

bool Window::step(const std::function<void()>& frame, bool waits) {
  const std::int64_t limit = frame_limit();
  open();
  if (frames_presented() >= limit || input().take_close_request()) {
    close();
    return false;
  }
  poll();
  frame();
  if (!is_open()) return false;
  if (waits) wait();
  present();
  return true;
}

void Window::run(const std::function<void()>& frame) {
  while (step(frame, true)) {
  }
}

bool Window::tick(const std::function<void()>& frame) { return step(frame, false); }

void Window::wait([[maybe_unused]] const std::function<void(double seconds)>& sleep) {
  if (headless()) return;
  const bool may_drop = def().frame_skip && !counts_time_in_frames();
  const platform::Pacer::Plan plan = state_->pacer.plan(now(), def().fps > 0 ? period() : 0, may_drop);
  state_->drop_frame = plan.drop;
#ifdef __EMSCRIPTEN__
  if (plan.drop) return;
  platform::wait_for_refresh(def().fps > 0 ? period() : 0);
  state_->pacer.restart(now());
#else
  for (double rest = 0; (rest = plan.resume_at - now()) > 0;) {
    sleep ? sleep(rest) : std::this_thread::sleep_for(Seconds(rest));
  }
#endif
}

void Window::present() {
  const bool drawn = !std::exchange(state_->drop_frame, false);
  if (drawn) {
    Renderer& renderer = choose_renderer();
    canvas().render(renderer);
    state_->last_frame = canvas().image();
    if (platform::Display* display = state_->shown()) display->present(canvas().image(), renderer.device());
  } else {
    canvas().drop_queue();
  }
  ++state_->frames_presented;
  state_->feed.end_frame();
  if (counts_time_in_frames()) {
    state_->clock.tick_at_rate(nominal_fps(def()));
  } else {
    state_->clock.tick_to(now(), drawn);
  }
}

std::int64_t Window::frames_presented() const { return state_->frames_presented; }
double Window::running_time() const { return state_->clock.milliseconds(); }
int Window::measured_fps() const { return state_->clock.fps(); }
double Window::load() const { return counts_time_in_frames() ? 0 : state_->pacer.load(); }
double Window::period() const { return 1.0 / nominal_fps(def()); }

void Window::restart_time() {
  state_->pacer.restart(now());
  state_->clock.restart(now());
}

void Window::count_time_in_frames() { state_->time_in_frames = true; }

bool Window::counts_time_in_frames() const { return state_->time_in_frames || isolated(); }

Image Window::screenshot(float scale) const {
  const Image& frame = state_->last_frame ? state_->last_frame : state_->canvas->image();
  const Vec2 size = frame.size() * scale;
  if (!(std::min(size.x, size.y) >= 1 && std::max(size.x, size.y) <= max_image_side)) {
    throw Error("a screenshot cannot be " + to_text(size.x) + "x" + to_text(size.y) +
                ": each side must be from 1 to " + std::to_string(max_image_side));
  }
  return platform::stretched_copy(frame, static_cast<int>(size.x), static_cast<int>(size.y));
}

}  // namespace kagari
