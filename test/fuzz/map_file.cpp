// Any bytes are either refused, or are a sheet, or a map that draws, changes and can be cast at.
// Run it in a folder that holds some maps and sheets to start from, with the files that they name.
#include <cstdlib>

#include "kagari/collision/terrain.hpp"
#include "kagari/core/error.hpp"
#include "kagari/levels/sheet.hpp"
#include "kagari/levels/tile_map.hpp"
#include "kagari/render/canvas.hpp"

namespace {

using namespace kagari;

void play(TileMap map) {
  for (const float zoom : {1.0F, 0.05F, 3.0F}) {
    Canvas canvas(24, 24);
    canvas.view = {map.top_left(), zoom};
    map.update();
    map.draw(canvas);
  }
  const Point far = Point(map.top_left()) + Point{90, 70};
  (void)map.terrain()->sweep(map.top_left(), far, 2);
  (void)map.properties_at(far);
  (void)map.spawn("");
  const TileId moved = map.tile(0, 0);
  map.set_tile(0, 0, 0);
  map.set_tile(map.columns() - 1, 0, moved);
}

void check(const Sheet& sheet) {
  for (const Sheet::Tag& tag : sheet.tags) {
    for (const std::size_t frame : tag.order) {
      if (frame >= sheet.frames.size() || !sheet.frames[frame].image) std::abort();
    }
  }
}

template <class Work>
bool is_refused(const Work& work) {
  try {
    work();
    return false;
  } catch (const Error&) {
    return true;
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  if (is_refused([&] { play(TileMap::parse(text, "map")); }))
    is_refused([&] { check(Sheet::parse(text, "sheet")); });
  return 0;
}
