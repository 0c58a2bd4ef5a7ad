#include "kagari/audio/clip.hpp"

#include <mutex>

#include "audio/source.hpp"
#include "core/cache.hpp"
#include "kagari/core/error.hpp"
#include "kagari/core/files.hpp"
#include "kagari/core/paths.hpp"

namespace kagari {
namespace {

constexpr std::size_t cache_budget = 32 << 20;  // bytes

// MIDI may come wrapped in RIFF, or after the 128-byte header of an old Macintosh file.
std::size_t start_of_midi(std::string_view bytes) {
  for (const std::size_t start : {0, 20, 128}) {
    if (start < bytes.size() && bytes.substr(start).starts_with(std::string_view("MThd\0\0\0", 7)))
      return start;
  }
  return std::string_view::npos;
}

}  // namespace

Clip Clip::load(const std::string& path) {
  const auto read = [&] { return from_bytes(read_file(path, max_sound_file), path); };
  const std::string version = file_version(path);
  if (version.empty()) return read();

  static std::mutex mutex;
  static auto* const cache = new Cache<std::string, Clip>(cache_budget);
  const std::lock_guard lock(mutex);
  return cache->fetch(version, read, [&](const Clip& clip) { return 256 + version.size() + clip.size(); });
}

Clip Clip::from_bytes(std::string bytes, const std::string& name) {
  try {
    const std::size_t midi = start_of_midi(bytes);
    if (midi == std::string_view::npos) return Clip(audio::read_recording(std::move(bytes)));
    return Clip(audio::read_midi(std::string_view(bytes).substr(midi)));
  } catch (const Error& error) {
    throw Error("cannot load " + name + ": " + error.what());
  }
}

bool Clip::is_midi() const { return source_->is_midi; }
int Clip::sample_rate() const { return source_->sample_rate; }
double Clip::seconds() const { return static_cast<double>(source_->length) / source_->sample_rate; }
double Clip::seconds_at_beat(double beats) const { return source_->seconds_at_beat(beats); }
std::size_t Clip::size() const { return source_->size; }

}  // namespace kagari
