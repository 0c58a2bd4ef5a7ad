#pragma once

#include "render/cpu/primitive.hpp"

namespace kagari::cpu {

/// Runs a pixel shader over primitives and blends the result. It gathers spans from as many rows and
/// primitives as fill a block, so that small ones cost no more for each pixel than large ones.
class SpanShader {
 public:
  /// For each of a primitive's corners, the shader's inputs by their numbers. The first two, x and y, are
  /// unread.
  using Inputs = std::array<const float*, 3>;

  /// Textures may change only just after `flush`.
  Evaluator evaluator;

  void start(const Band& band, const hlsl::Pass& pass, Blend blend);
  void add(const Primitive& primitive, const Inputs& inputs);
  /// Draws what is waiting.
  void flush();

 private:
  static constexpr std::size_t most_inputs = hlsl::first_varying + hlsl::limits::varyings;

  struct Span {
    Color* destination;
    int lane;
    int count;
  };

  struct Varying {
    Primitive::Linear gain;
    float base = 0;
    bool in_perspective = false;
  };

  /// The inputs along a row, from one pixel of it.
  struct Row {
    std::array<Gradient, most_inputs> gradients;
    Ramp weight;
  };

  void aim(Row& row, const Primitive& primitive, int x, int y) const;
  void add_row(const Primitive& primitive, int y, Primitive::Columns columns);
  void add_row_with_neighbours(const Primitive& primitive, int y, Primitive::Columns columns);
  void blend_kept(const Span& span);

  Band band_{};
  Blend blend_;
  const hlsl::Pass* pass_ = nullptr;
  std::array<Varying, most_inputs> varyings_;
  std::array<Row, 2> rows_;
  std::array<Span, Evaluator::block> spans_{};
  std::size_t span_count_ = 0;
  int lanes_ = 0;
  std::array<Color, Evaluator::block + Pixmap::row_slack> colors_;
};

}  // namespace kagari::cpu
