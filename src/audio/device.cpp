// Plays the default mixer on the machine's sound device.
#define SDL_MAIN_HANDLED
#include <SDL.h>

#ifndef _WIN32
#include <pthread.h>
#endif

#include <cstdlib>

#include "audio/desk.hpp"
#include "kagari/core/error.hpp"
#include "kagari/core/headless.hpp"

namespace kagari {
namespace {

constexpr int buffer_frames = 1024;  // 23 ms

struct Speaker {
  Mixer mixer;
  SDL_AudioDeviceID device = 0;
  std::string problem;  ///< Why there is no device.
};

Speaker& speaker();

void fill_buffer(void* mixer, Uint8* bytes, int size) {
  const std::span samples(reinterpret_cast<float*>(bytes), size / sizeof(float));
  static_cast<Mixer*>(mixer)->mix(samples);
}

[[maybe_unused]] void ignore_message(const char* /*file*/, int /*line*/, const char* /*function*/,
                                     int /*error*/, const char* /*format*/, ...) {}

// On a machine with no sound card, ALSA prints a page about its configuration. sound_device gives the reason.
void hush_alsa() {
#ifdef __linux__
  void* alsa = SDL_LoadObject("libasound.so.2");
  void* set_handler = alsa != nullptr ? SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : nullptr;
  if (set_handler == nullptr) return;

  reinterpret_cast<int (*)(decltype(&ignore_message))>(set_handler)(ignore_message);
#endif
}

void open_device(Speaker& speaker) {
  hush_alsa();
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");  // Ctrl-C belongs to the program.
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
    const SDL_AudioSpec format{.freq = Mixer::sample_rate,
                               .format = AUDIO_F32SYS,
                               .channels = 2,
                               .samples = buffer_frames,
                               .callback = fill_buffer,
                               .userdata = &speaker.mixer};
    speaker.device = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
  }
  if (speaker.device == 0) {
    speaker.problem = SDL_GetError();
    speaker.mixer.desk()->follow_wall_clock();
    return;
  }
  speaker.mixer.desk()->has_device = true;
  SDL_PauseAudioDevice(speaker.device, 0);
}

void close_device() {
  if (speaker().device != 0) SDL_CloseAudioDevice(speaker().device);
}

// A forked child has no device thread, and must not inherit a lock that the thread held.
void prepare_for_forks() {
#ifndef _WIN32
  static thread_local std::unique_lock<std::mutex> held;
  pthread_atfork([] { held = speaker().mixer.desk()->lock(); }, [] { held.unlock(); },
                 [] {
                   speaker().device = 0;
                   speaker().problem = "the parent process has it";
                   speaker().mixer.desk()->follow_wall_clock();
                   held.unlock();
                 });
#endif
}

// Never destroyed, since Sounds may outlive static objects.
Speaker& speaker() {
  static Speaker& instance = []() -> Speaker& {
    Speaker& made = *new Speaker;
    if (headless_requested()) {
      made.problem = "KAGARI_HEADLESS is set";
      return made;
    }
    open_device(made);
    prepare_for_forks();
    (void)std::atexit(close_device);
    return made;
  }();
  return instance;
}

}  // namespace

Mixer& default_mixer() { return speaker().mixer; }

std::string sound_device() {
  if (speaker().device == 0) throw Error("no sound device: " + speaker().problem);
  return SDL_GetCurrentAudioDriver();
}

}  // namespace kagari
