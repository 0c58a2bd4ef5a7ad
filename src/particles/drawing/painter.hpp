#pragma once

#include <memory>
#include <vector>

#include "kagari/render/canvas.hpp"
#include "particles/drawing/ribbons.hpp"
#include "particles/simulation/simulation.hpp"

namespace kagari::particles {

/// Turns emitters into draw commands. The commands read a copy of the particles' looks, so the simulation
/// may go on before they are rendered, and neighbouring emitters that look alike become one command.
class Painter {
 public:
  /// Both must stay as they are until `draw`.
  void add(const Simulation& simulation, const EmitterLook& look);
  /// Queues all that was added since the last call.
  void draw(Canvas& canvas);

 private:
  struct Piece {
    const Layer* layer;
    const Stance* stance;
    const EmitterLook* look;
  };
  /// Places in each column of a Sheet.
  struct Extents {
    std::size_t place = 0;
    std::size_t color = 0;
    std::size_t alpha = 0;
    std::size_t angle = 0;
    std::size_t scale_x = 0;
    std::size_t scale_y = 0;
    std::size_t frame = 0;

    void add(const LookRecipe& look, std::size_t count);
  };
  /// The looks of all the particles of one `draw`.
  struct Sheet;

  static bool alike(const Piece& a, const Piece& b);
  std::shared_ptr<Sheet> free_sheet();
  void queue(const Piece& piece, ParticleBatch batch, Canvas& canvas);

  std::vector<Piece> pieces_;
  Extents needed_;
  std::vector<std::shared_ptr<Sheet>> sheets_;
  Ribbons ribbons_;
};

}  // namespace kagari::particles
