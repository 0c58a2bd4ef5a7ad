#pragma once

#include <memory>
#include <vector>

#include "kagari/render/canvas.hpp"
#include "particles/drawing/ribbons.hpp"
#include "particles/simulation/simulation.hpp"

namespace kagari::particles {

/// Turns emitters into draw commands, which show the particles as they are now even if the simulation goes on
/// before they are rendered. Neighbouring emitters that look alike become one command.
class Painter {
 public:
  /// Both must stay as they are until `draw`.
  void add(const Simulation& simulation, const EmitterLook& look);
  /// Queues all that was added since the last call.
  void draw(Canvas& canvas);
  /// Lets go of the positions that rendered commands were reading, so that they can be changed in place.
  void return_positions();
  /// What it keeps from frame to frame.
  [[nodiscard]] std::size_t bytes() const;

 private:
  /// Places in each column of an InstanceBuffer.
  struct Extents {
    std::size_t place = 0;
    std::size_t color = 0;
    std::size_t alpha = 0;
    std::size_t angle = 0;
    std::size_t scale_x = 0;
    std::size_t scale_y = 0;
    std::size_t frame = 0;

    void add(const Layer& layer, bool flips);
    void leave_gap();
  };
  struct DrawItem {
    const Layer* layer;
    const EmitterContext* context;
    const EmitterLook* look;
    Extents begin;  ///< In the InstanceBuffer.
    bool flips;     ///< Whether any of its pictures may be mirrored.
    bool joins;     ///< Whether it is drawn in one command with the item before.
  };
  /// The looks of all the particles of one `draw`.
  struct InstanceBuffer;

  static bool alike(const DrawItem& a, const DrawItem& b);
  std::shared_ptr<InstanceBuffer> free_buffer();
  void fill(InstanceBuffer& buffer) const;
  void queue_all(const std::shared_ptr<InstanceBuffer>& buffer, Canvas& canvas);
  void forget();
  void queue(const DrawItem& item, ParticleBatch batch, Canvas& canvas);

  std::vector<DrawItem> items_;
  Extents needed_;
  /// The first item of each task. Tasks are kept apart in the InstanceBuffer, since SIMD lanes overrun their
  /// ends.
  std::vector<std::size_t> task_starts_;
  std::size_t in_last_task_ = 0;  ///< Particles.
  std::vector<std::shared_ptr<InstanceBuffer>> buffers_;
  Ribbons ribbons_;
};

}  // namespace kagari::particles
