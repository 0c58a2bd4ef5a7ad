#include "chains/rope/block_system.hpp"

namespace kagari::chains {

// Gaussian elimination. Each row is left divided by its own block.
void BlockSystem::solve(std::span<Point> moves) {
  const std::size_t count = rows.size();
  const bool is_wide = !wide.empty();
  for (std::size_t i = 0; i < count; ++i) {
    Row& row = rows[i];
    const double mixed = row.own.x.y;
    const double scale = 1 / (row.own.x.x * row.own.y.y - mixed * mixed);
    const Block adjugate{{row.own.y.y, -mixed}, {-mixed, row.own.x.x}};
    row.force = adjugate * row.force * scale;
    if (i + 1 == count) break;

    const Block back = row.next.transposed();
    const Block ahead = adjugate * row.next;
    rows[i + 1].own -= back * ahead * scale;
    rows[i + 1].force -= back * row.force;
    row.next = ahead * scale;
    if (!is_wide || i + 2 == count) continue;

    const Block far_back = wide[i].transposed();
    wide[i] = adjugate * wide[i] * scale;
    rows[i + 1].next -= back * wide[i];
    rows[i + 2].own -= far_back * wide[i];
    rows[i + 2].force -= far_back * row.force;
  }
  Point move = moves[count - 1] = rows[count - 1].force;
  for (std::size_t i = count - 1; i-- > 0;) {
    move = rows[i].force - rows[i].next * move;
    if (is_wide && i + 2 < count) move -= wide[i] * moves[i + 2];
    moves[i] = move;
  }
}

}  // namespace kagari::chains
