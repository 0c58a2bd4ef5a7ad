#include "render/cpu/fold.hpp"

#include <algorithm>
#include <vector>

namespace kagari::cpu {
namespace {

// The sampler's positions stop at 32 texels from the middle.
constexpr int longest_side = 48;

using Table = std::vector<std::vector<int>>;

Table transposed(const Table& table) {
  Table result(table[0].size(), std::vector<int>(table.size()));
  for (std::size_t y = 0; y < table.size(); ++y) {
    for (std::size_t x = 0; x < result.size(); ++x) result[x][y] = table[y][x];
  }
  return result;
}

// Drops the first rows while they are alike, and says how many. Nothing, if the rest do not fit.
std::optional<int> drop_flat_rows(Table& table) {
  const auto last_alike = std::ranges::adjacent_find(table, std::not_equal_to());
  const int dropped = static_cast<int>(std::min(last_alike, table.end() - 1) - table.begin());
  table.erase(table.begin(), table.begin() + dropped);
  const std::vector<int> clear(table[0].size());
  if (table.size() > Fold::side &&
      !std::all_of(table.begin() + Fold::side, table.end(), [&](const auto& row) { return row == clear; })) {
    return std::nullopt;
  }
  table.resize(Fold::side + 1, clear);
  return dropped;
}

}  // namespace

std::optional<Fold> folded(const Pixmap& pixmap, const Rect& area) {
  if (std::max(area.width, area.height) > longest_side) return std::nullopt;
  const auto alpha = [&](int x, int y) -> int {
    return pixmap.pixels()[static_cast<std::ptrdiff_t>(area.y + y) * pixmap.stride() + area.x + x].alpha();
  };
  Table quarter;
  for (int y = area.height / 2; y < area.height; ++y) {
    std::vector<int>& row = quarter.emplace_back();
    for (int x = area.width / 2; x < area.width; ++x) {
      const int left = area.width - 1 - x;
      const int top = area.height - 1 - y;
      // Halving an image rounds its sides differently.
      const auto [least, most] = std::minmax({alpha(x, y), alpha(left, y), alpha(x, top), alpha(left, top)});
      if (most - least > 1) return std::nullopt;
      row.push_back((least * 127 + 127) / 255);
    }
  }
  const std::optional<int> rows = drop_flat_rows(quarter);
  if (!rows) return std::nullopt;
  Table columns = transposed(quarter);
  const std::optional<int> flat_columns = drop_flat_rows(columns);
  if (!flat_columns) return std::nullopt;

  const auto reach = [](int dropped, int size, int unit) {
    return (dropped * unit + (size % 2 == 0 ? unit / 2 : 0)) * 0x00010001;
  };
  Fold fold{.flat_u = reach(*flat_columns, area.width, 256), .flat_v = reach(*rows, area.height, 1024)};
  for (int y = 0; y < Fold::side; ++y) {
    for (int x = 0; x < Fold::side; ++x) {
      fold.texels.at(Fold::side - 1 - y) |= static_cast<std::uint32_t>(columns[x][y]) << (8 * x);
      fold.changes.at(Fold::side - 1 - y) |=
          static_cast<std::uint32_t>((columns[x][y + 1] - columns[x][y]) & 255) << (8 * x);
    }
  }
  return fold;
}

}  // namespace kagari::cpu
