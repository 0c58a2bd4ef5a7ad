#include "kagari/audio/clip.hpp"

#include <mutex>
#include <utility>

#include "audio/source.hpp"
#include "core/cache.hpp"
#include "kagari/core/error.hpp"
#include "kagari/core/files.hpp"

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

// Only its bytes tell that a file is the same: a copy or a rename can keep its size and time.
Clip Clip::load(const std::string& path) {
  std::string bytes = read_file(path, max_sound_file);

  static std::mutex mutex;
  static auto* const cache = new Cache<std::string, std::shared_ptr<Clip>>(cache_budget);
  const std::lock_guard lock(mutex);
  const std::shared_ptr<Clip> clip = cache->fetch(
      std::to_string(bytes.size()) + ' ' + path,
      [&] { return std::make_shared<Clip>(from_bytes(std::exchange(bytes, {}), path)); },
      [&](const std::shared_ptr<Clip>& made) { return 256 + path.size() + made->size(); });
  const bool was_cached = !bytes.empty();
  if (was_cached && bytes != *clip->source_->file) *clip = from_bytes(std::move(bytes), path);
  return *clip;
}

Clip Clip::from_bytes(std::string bytes, const std::string& name) {
  try {
    const auto file = std::make_shared<const std::string>(std::move(bytes));
    const std::size_t midi = start_of_midi(*file);
    return Clip(midi == std::string_view::npos ? audio::read_recording(file) : audio::read_midi(file, midi));
  } catch (const Error& error) {
    throw Error("cannot load " + name + ": " + error.what());
  }
}

bool Clip::is_midi() const { return source_->is_midi; }
int Clip::sample_rate() const { return source_->sample_rate; }
double Clip::seconds() const { return static_cast<double>(source_->length) / source_->sample_rate; }

LoopPoints Clip::loop_points(LoopPoints asked) const {
  const audio::Span loop = source_->loop_for(asked.start, asked.end);
  const double rate = source_->sample_rate;
  return {static_cast<double>(loop.start) / rate, static_cast<double>(loop.end()) / rate};
}

double Clip::seconds_at_beat(double beats) const { return source_->seconds_at_beat(beats); }
std::size_t Clip::size() const { return source_->size; }

}  // namespace kagari
