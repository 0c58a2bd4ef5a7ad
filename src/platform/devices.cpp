#include "platform/devices.hpp"

#ifndef _WIN32
#include <pthread.h>
#endif

#include <tuple>

#include "platform/events.hpp"

namespace kagari::platform {
namespace {

bool forked = false;

void watch_for_forks() {
#ifndef _WIN32
  [[maybe_unused]] static const int once = pthread_atfork(nullptr, nullptr, [] { forked = true; });
#endif
}

}  // namespace

Devices::~Devices() {
  if (!inherited()) return;
  std::ignore = display_.release();
  std::ignore = pads_.release();
}

bool Devices::inherited() { return forked; }

Display& Devices::start_display(const WindowDef& def) {
  if (!display_) {
    set_input_method_hints();
    display_ = std::make_unique<Display>(def);
  }
  watch_for_forks();
  return *display_;
}

Pads& Devices::pads() {
  if (!pads_) pads_ = std::make_unique<Pads>();
  watch_for_forks();
  return *pads_;
}

void Devices::stop_rumble() {
  if (!pads_ || inherited()) return;
  for (int pad = 0; pad < pad_count; ++pad) pads_->rumble(pad, 0, 0, 0);
}

}  // namespace kagari::platform
