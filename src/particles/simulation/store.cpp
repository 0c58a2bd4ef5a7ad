#include "particles/simulation/store.hpp"

#include "core/highway.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "particles/simulation/store.cpp"
#include <hwy/foreach_target.h>

#include "particles/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace kagari::particles::HWY_NAMESPACE {

bool mark_expired(const Store& store, Slice slice, std::uint32_t now, std::uint8_t* marks) {
  const float* born = store[State::born];
  const float* life = store[State::life];
  unsigned any = 0;
  for (std::size_t first = slice.begin; first < slice.end; first += Store::group) {
    unsigned dead = 0;
    for (std::size_t i = first; i < first + Store::group; i += lanes)
      dead |= lanes_in(age_from(born + i, now) >= load(life + i)) << (i - first);
    if (slice.end - first < Store::group) dead &= (1U << (slice.end - first)) - 1;
    marks[first / 8] = static_cast<std::uint8_t>(dead);
    marks[first / 8 + 1] = static_cast<std::uint8_t>(dead >> 8U);
    any |= dead;
  }
  return any != 0;
}

// Returns how far the column now reaches, counting the lanes past the end as alive.
std::size_t close_gaps(float* column, Slice slice, const std::uint8_t* marks) {
  std::size_t kept = slice.begin;
  std::size_t i = slice.begin;
  for (; i < slice.end; i += lanes) {
    const unsigned dead = lanes > 8 ? marks[i / 8] | marks[i / 8 + 1] << 8U : marks[i / 8] >> (i % 8);
    const unsigned alive = ~dead & ((1U << lanes) - 1);
    save(packed(load(column + i), alive), column + kept);
    kept += hwy::PopCount(alive);
  }
  return kept - (i - slice.end);
}

}  // namespace kagari::particles::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kagari::particles {
namespace {

HWY_EXPORT(mark_expired);
HWY_EXPORT(close_gaps);

}  // namespace

Store::Store(const Store& other, std::size_t capacity, const Layout& layout)
    : size_(other.size_), capacity_(capacity), layout_(layout) {
  if (capacity == 0) return;
  block_ = std::make_shared<Column<float>>(bytes() / sizeof(float));
  data_ = block_->data();
  for (std::size_t index = 0; index < other.layout_.size() && size_ > 0; ++index)
    std::copy_n(other.column(index), size_, column(index));
}

void Store::reserve(std::size_t wanted, std::size_t& room) {
  if (wanted <= capacity_) return;
  const std::size_t available = room + bytes();
  std::size_t capacity = whole_groups(std::max(wanted, capacity_ + capacity_ / 2));
  if (bytes_for(capacity) > available) capacity = whole_groups(wanted);
  while (capacity > capacity_ && bytes_for(capacity) > available) capacity = capacity / 2 / group * group;
  if (capacity <= capacity_) return;
  *this = Store(*this, capacity, layout_);
  room = available - bytes();
}

bool Store::add_pair(State x, Vec2 value, std::size_t& room) {
  const std::size_t more = capacity_ == 0 ? 0 : 2 * (capacity_ + group) * sizeof(float);
  if (more > room) return false;
  Layout wider = layout_;
  wider.add(x, 2);
  *this = Store(*this, capacity_, wider);
  room -= more;
  for (std::size_t i = 0; i < size_; ++i) pair(x).set(i, value);
  return true;
}

bool Store::mark_dead(Slice slice, std::uint32_t now) const {
  return HWY_DYNAMIC_DISPATCH(mark_expired)(*this, slice, now, marks());
}

std::size_t Store::next_dead(std::size_t i) const {
  const std::uint8_t* dead = marks();
  for (; i < size_; i = i / 8 * 8 + 8) {
    if (const unsigned rest = dead[i / 8] >> (i % 8); rest != 0) return i + std::countr_zero(rest);
  }
  return size_;
}

void Store::remove_dead() {
  const Slice moving{next_dead(0) / group * group, size_};
  const auto close = [&](std::size_t index) {
    const std::size_t kept = HWY_DYNAMIC_DISPATCH(close_gaps)(column(index), moving, marks());
    if (index == 0) size_ = kept;
  };
  if (moving.size() >= Slice::worth_sharing) return parallel_for(layout_.size(), close);
  for (std::size_t index = 0; index < layout_.size(); ++index) close(index);
}

}  // namespace kagari::particles
#endif
