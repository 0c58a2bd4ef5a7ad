#include "audio/sequence.hpp"

#include <algorithm>

#include "kagari/core/error.hpp"

namespace kagari::audio {
namespace {

constexpr int meta_event = 0xFF;
constexpr int end_of_track = 0x2F;
constexpr int set_tempo = 0x51;

}  // namespace

/// Big-endian fields. Past the end they read as 0.
class Sequence::Reader {
 public:
  explicit Reader(std::string_view bytes) : rest_(bytes) {}

  [[nodiscard]] bool empty() const { return rest_.empty(); }
  [[nodiscard]] bool overran() const { return overran_; }
  [[nodiscard]] int peek() const { return empty() ? 0 : static_cast<std::uint8_t>(rest_.front()); }

  std::string_view take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    overran_ |= taken.size() < count;
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::uint32_t number(int size) {
    std::uint32_t value = 0;
    for (const char byte : take(size)) value = value << 8U | static_cast<std::uint8_t>(byte);
    return value;
  }

  std::uint32_t variable_number() {
    std::uint32_t value = 0;
    std::uint32_t byte = 0x80;
    for (int i = 0; i < 4 && byte >= 0x80; ++i) {
      byte = number(1);
      value = value << 7U | (byte & 0x7FU);
    }
    return value;
  }

  int data_byte() { return static_cast<int>(number(1) & 0x7FU); }

 private:
  std::string_view rest_;
  bool overran_ = false;
};

Sequence::Sequence(std::string_view bytes) {
  Reader file(bytes);
  file.take(4);
  Reader header(file.take(file.number(4)));
  header.take(4);  // The format and the count of tracks: all tracks that are there play together.
  const std::uint32_t division = header.number(2);
  bool has_track = false;
  while (!file.empty()) {
    const bool is_track = file.take(4) == "MTrk";
    const Reader chunk(file.take(file.number(4)));
    if (is_track) read_track(chunk);
    has_track |= is_track;
  }

  ticks_per_beat = division;
  if (division >= 0x8000) {  // Ticks divide film frames, whatever the tempo.
    ticks_per_beat = (256 - (division >> 8U)) * (division & 0xFFU) * Tempo{}.seconds_per_beat;
    tempos_.resize(1);
  }
  if (!has_track || ticks_per_beat == 0) throw Error("it is a damaged MIDI file, with no track to play");

  std::ranges::stable_sort(events, {}, &MidiEvent::tick);
  std::ranges::stable_sort(tempos_, {}, &Tempo::tick);
  for (std::size_t i = 1; i < tempos_.size(); ++i) {
    const Tempo& before = tempos_[i - 1];
    const double beats = static_cast<double>(tempos_[i].tick - before.tick) / ticks_per_beat;
    tempos_[i].seconds = before.seconds + beats * before.seconds_per_beat;
  }
}

void Sequence::read_track(Reader track) {
  std::int64_t tick = 0;
  std::uint8_t running_status = 0;
  for (bool more = true; more && !track.empty();) {
    tick += track.variable_number();
    MidiEvent event{.tick = tick, .status = running_status};
    if (track.peek() >= note_off) event.status = track.number(1);

    if (event.status == meta_event) {
      more = read_meta_event(track, tick);
    } else if (event.command() == system_exclusive) {
      const std::string_view message = track.take(track.variable_number());
      if (event.status == system_exclusive && message.ends_with('\xF7')) {
        event.first = static_cast<int>(messages.size());
        messages.emplace_back(message.substr(0, message.size() - 1));
        events.push_back(event);
      }
    } else {
      running_status = event.status;
      event.first = track.data_byte();
      if (event.command() != program_change && event.command() != channel_pressure) {
        event.second = track.data_byte();
      }
      if (event.status == 0 || track.overran()) return;
      events.push_back(event);
    }
    if (!track.overran()) last_tick = std::max(last_tick, tick);
  }
}

bool Sequence::read_meta_event(Reader& track, std::int64_t tick) {
  const int type = track.data_byte();
  Reader data(track.take(track.variable_number()));
  const std::uint32_t microseconds = type == set_tempo ? data.number(3) : 0;
  if (microseconds > 0 && !data.overran()) tempos_.push_back({tick, microseconds / 1e6});
  return type != end_of_track;
}

double Sequence::seconds_at(double tick) const {
  const auto tick_of = [](const Tempo& tempo) { return static_cast<double>(tempo.tick); };
  const Tempo& tempo = *(std::ranges::upper_bound(tempos_.begin() + 1, tempos_.end(), tick, {}, tick_of) - 1);
  return tempo.seconds + (tick - tick_of(tempo)) / ticks_per_beat * tempo.seconds_per_beat;
}

}  // namespace kagari::audio
