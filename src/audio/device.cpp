// Plays the default mixer on the machine's sound device.
#define SDL_MAIN_HANDLED
#include <SDL.h>

#ifndef _WIN32
#include <pthread.h>
#endif

#include <cstdlib>

#include "audio/bus.hpp"
#include "kagari/core/error.hpp"
#include "kagari/core/headless.hpp"

namespace kagari {
namespace {

constexpr int buffer_frames = 1024;  // 23 ms

struct Output {
  Mixer mixer;
  SDL_AudioDeviceID device = 0;
  std::string problem;  ///< Why there is no device.
};

Output& output();

void fill_buffer(void* mixer, Uint8* bytes, int size) {
  const std::span samples(reinterpret_cast<float*>(bytes), size / sizeof(float));
  static_cast<Mixer*>(mixer)->mix(samples);
}

#ifdef __linux__
void ignore_message(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                    const char* /*format*/, ...) {}

// With no sound card, ALSA would print a page about its configuration. sound_device gives the reason.
// It is loaded by name, as SDL does, since a machine need not have it.
void silence_alsa() {
  void* const library = SDL_LoadObject("libasound.so.2");
  void* const set = library != nullptr ? SDL_LoadFunction(library, "snd_lib_error_set_handler") : nullptr;
  if (set != nullptr) reinterpret_cast<int (*)(decltype(&ignore_message))>(set)(ignore_message);
}
#endif

void open_device(Output& output) {
#ifdef __linux__
  silence_alsa();
#endif
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");  // Ctrl-C belongs to the program.
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
    const SDL_AudioSpec format{.freq = Mixer::sample_rate,
                               .format = AUDIO_F32SYS,
                               .channels = 2,
                               .samples = buffer_frames,
                               .callback = fill_buffer,
                               .userdata = &output.mixer};
    output.device = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
  }
  if (output.device == 0) {
    output.problem = SDL_GetError();
    output.mixer.bus()->follow_wall_clock();
    return;
  }
  output.mixer.bus()->has_device = true;
  SDL_PauseAudioDevice(output.device, 0);
}

void close_device() {
  if (output().device != 0) SDL_CloseAudioDevice(output().device);
}

// A forked child has no device thread, and must not inherit a lock that the thread held.
void prepare_for_forks() {
#ifndef _WIN32
  static thread_local std::unique_lock<std::mutex> held;
  pthread_atfork([] { held = output().mixer.bus()->lock(); }, [] { held.unlock(); },
                 [] {
                   output().device = 0;
                   output().problem = "the parent process has it";
                   output().mixer.bus()->follow_wall_clock();
                   held.unlock();
                 });
#endif
}

// Never destroyed, since Sounds may outlive static objects.
Output& output() {
  static Output& instance = []() -> Output& {
    Output& made = *new Output;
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

Mixer& default_mixer() { return output().mixer; }

std::string sound_device() {
  if (output().device == 0) throw Error("no sound device: " + output().problem);
  return SDL_GetCurrentAudioDriver();
}

}  // namespace kagari
