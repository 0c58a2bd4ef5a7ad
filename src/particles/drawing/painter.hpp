#pragma once

#include <memory>
#include <vector>

#include "kagari/render/canvas.hpp"
#include "particles/drawing/maps.hpp"
#include "particles/drawing/mesh.hpp"
#include "particles/simulation/simulation.hpp"

namespace kagari::particles {

/// In slow motion, the share of the last step that has yet to show.
struct Lag {
  float particles = 0;
  float emitters = 0;
};

/// Turns emitters into draw commands, which show the particles as they are now even if the simulation goes on
/// before they are rendered. Neighbouring emitters that look alike become one command.
class Painter {
 public:
  /// Both must stay as they are until `draw`.
  void add(const Simulation& simulation, const EmitterLook& look, Lag lag);
  /// Queues all that was added since the last call.
  void draw(Canvas& canvas, std::optional<Color> ambient);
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

    void add(const Layer& layer, bool flips, bool lends);
    void leave_gap();
  };
  struct DrawItem {
    const Layer* layer;
    const Simulation* simulation;
    const EmitterLook* look;
    Extents begin;  ///< In the InstanceBuffer.
    bool flips;     ///< Whether any of its pictures may be mirrored.
    bool joins;     ///< Whether it is drawn in one command with the item before.
    bool lends;     ///< Whether its positions are read in place.
    Lag lag;

    [[nodiscard]] const EmitterContext& context() const { return simulation->context(); }
    [[nodiscard]] float z() const { return layer->spec().def.z + look->z; }
    [[nodiscard]] float distort() const { return layer->spec().def.distort * context().pose.scale; }
    [[nodiscard]] Canvas& canvas(Canvas& usual) const {
      return look->target != nullptr ? *look->target : usual;
    }
  };
  /// Glass is drawn on its maps first, since a lens goes behind the layers of its z, and only where it is.
  enum class Stage : std::uint8_t { glass, picture };
  /// The looks of all the particles of one `draw`.
  struct InstanceBuffer;

  static bool alike(const DrawItem& a, const DrawItem& b);
  std::shared_ptr<InstanceBuffer> free_buffer();
  void fill(InstanceBuffer& buffer) const;
  void queue_all(const std::shared_ptr<InstanceBuffer>& buffer, Canvas& canvas, Stage stage);
  void forget();
  // In queuing.cpp.
  void queue(const DrawItem& item, ParticleBatch batch, Canvas& canvas, Stage stage);
  void paint(const DrawItem& item, ParticleBatch batch, const Paint& paint, Canvas& canvas);

  std::vector<DrawItem> items_;
  Extents needed_;
  /// The first item of each task. Tasks are kept apart in the InstanceBuffer, since SIMD lanes overrun their
  /// ends.
  std::vector<std::size_t> task_starts_;
  std::size_t in_last_task_ = 0;  ///< Particles.
  std::vector<std::shared_ptr<InstanceBuffer>> buffers_;
  Mesh mesh_;
  Maps maps_;
  bool bends_ = false;  ///< Whether any item does.
};

}  // namespace kagari::particles
