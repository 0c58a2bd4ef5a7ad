#include "collision/collision_pairs.hpp"

#include <array>

#include "collision/bodies.hpp"
#include "kagari/collision/bodies.hpp"

namespace kagari::rb {
namespace {

// With thousands of sprites, most of the time would go in waiting for their memory. Unless it is inlined,
// GCC drops a function that only prefetches.
[[gnu::always_inline]] inline void prefetch_state(VALUE body) {
  const auto* state = static_cast<const char*>(RTYPEDDATA_DATA(body));
  __builtin_prefetch(state);
  __builtin_prefetch(state + 64);
  __builtin_prefetch(state + 128);
}

// Where bodies are now, so that callbacks which move them change nothing. It leaves its memory to the next
// check, since fresh pages cost as much as the check itself.
class Snapshot {
 public:
  Snapshot(VALUE list, collision::Bodies& spare) : spare_(spare), bodies_(std::move(spare)) {
    constexpr long ahead = 8;
    bodies_.clear();
    bodies_.reserve(RARRAY_LEN(list));
    std::vector<collision::Shape> shapes;
    for (long i = 0; i < RARRAY_LEN(list); ++i) {
      if (i + ahead < RARRAY_LEN(list)) prefetch_state(RARRAY_AREF(list, i + ahead));
      read_shapes(RARRAY_AREF(list, i), shapes);
      bodies_.add(shapes);
    }
  }
  ~Snapshot() {
    constexpr std::size_t most_shapes_kept = 1 << 17;
    if (bodies_.all_shapes().size() <= most_shapes_kept) spare_ = std::move(bodies_);
  }
  Snapshot(const Snapshot&) = delete;
  Snapshot& operator=(const Snapshot&) = delete;

  [[nodiscard]] const collision::Bodies& bodies() const { return bodies_; }

 private:
  collision::Bodies& spare_;
  collision::Bodies bodies_;
};

struct Pair {
  long attacker;
  long defender;
  collision::Touch touch;
};

bool has_vanished(VALUE body) { return kind_of_body(body)->vanished(body); }

}  // namespace

// Pairs are found a few rows at a time, so that a crowd on one spot needs no list of them all.
bool each_pair(VALUE first, VALUE second, const std::function<void(VALUE, VALUE)>& visit) {
  constexpr long rows_at_once = 32;
  static std::array<collision::Bodies, 2> spares;
  const bool among_themselves = is_one_list(first, second);
  VALUE attackers = list_bodies(first);
  VALUE defenders = among_themselves ? attackers : list_bodies(second);
  const Snapshot attacking(attackers, spares[0]);
  std::optional<Snapshot> defending;
  if (!among_themselves) defending.emplace(defenders, spares[1]);
  collision::HitFinder finder((defending ? *defending : attacking).bodies());

  bool found = false;
  std::vector<Pair> pairs;
  for (long row = 0; row < RARRAY_LEN(attackers); pairs.clear()) {
    // Without callbacks nothing else would let Ctrl-C end a huge check.
    if (row > 0) protect([] { rb_thread_check_ints(); });
    for (const long end = std::min(row + rows_at_once, RARRAY_LEN(attackers));
         row < end && std::ssize(pairs) < rows_at_once; ++row) {
      for (const collision::Hit& hit : finder.find(attacking.bodies()[row], among_themselves ? row + 1 : 0))
        pairs.push_back({row, static_cast<long>(hit.body), hit.touch});
    }
    for (const Pair& pair : pairs) {
      prefetch_state(RARRAY_AREF(attackers, pair.attacker));
      prefetch_state(RARRAY_AREF(defenders, pair.defender));
    }
    for (const Pair& pair : pairs) {
      found = true;
      const VALUE attacker = RARRAY_AREF(attackers, pair.attacker);
      const VALUE defender = RARRAY_AREF(defenders, pair.defender);
      if (has_vanished(attacker) || has_vanished(defender)) continue;
      note_hit(attacker, pair.touch.own_shape);
      note_hit(defender, pair.touch.other_shape);
      visit(attacker, defender);
    }
  }
  RB_GC_GUARD(attackers);
  RB_GC_GUARD(defenders);
  return found;
}

}  // namespace kagari::rb
