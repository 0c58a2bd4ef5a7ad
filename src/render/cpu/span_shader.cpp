#include "render/cpu/span_shader.hpp"

#include <algorithm>

#include "render/cpu/pass_blend.hpp"

namespace kagari::cpu {

void SpanShader::start(const Band& band, const hlsl::Pass& pass, Blend blend) {
  band_ = band;
  blend_ = pass.blend(blend);
  pass_ = &pass;
}

void SpanShader::add(const Primitive& primitive, const Inputs& inputs) {
  const hlsl::Routine& routine = evaluator.stage->routine;
  Varying* varying = varyings_.data();
  for (const auto& [index, offset] : routine.inputs) {
    if (index == hlsl::at_x || index == hlsl::at_y) {
      *varying++ = {
          .gain = {.a = index == hlsl::at_x ? 1.0 : 0, .b = index == hlsl::at_y ? 1.0 : 0, .c = -0.5}};
      continue;
    }
    const double first = inputs[0][index];
    *varying = {primitive.gain(inputs[1][index] - first, inputs[2][index] - first), inputs[0][index],
                primitive.in_perspective()};
    if (!primitive.in_perspective()) varying->gain.c += first;
    ++varying;
  }
  for (int y = primitive.top(); y < primitive.bottom(); ++y) {
    const Primitive::Columns columns = primitive.columns(y);
    if (columns.first >= columns.end) continue;
    if (routine.has_derivatives) {
      add_row_with_neighbours(primitive, y, columns);
    } else {
      add_row(primitive, y, columns);
    }
  }
}

void SpanShader::aim(Row& row, const Primitive& primitive, int x, int y) const {
  for (std::size_t i = 0; i < evaluator.stage->routine.inputs.size(); ++i) {
    row.gradients[i] = {varyings_[i].gain.from(x, y), varyings_[i].base, varyings_[i].in_perspective};
  }
  row.weight = primitive.weight().from(x, y);
}

void SpanShader::add_row(const Primitive& primitive, int y, Primitive::Columns columns) {
  Row& row = rows_[0];
  aim(row, primitive, columns.first, y);
  for (int x = columns.first; x < columns.end;) {
    const int count = std::min(columns.end - x, Evaluator::block - lanes_);
    evaluator.load(row.gradients.data(), row.weight, x - columns.first, lanes_, count);
    spans_[span_count_++] = {band_.row(y) + x, lanes_, count};
    x += count;
    lanes_ += count;
    if (lanes_ == Evaluator::block) flush();
  }
}

// Derivatives are differences within squares of four pixels, so all four are shaded, drawn or not.
void SpanShader::add_row_with_neighbours(const Primitive& primitive, int y, Primitive::Columns columns) {
  constexpr int half = Evaluator::block / 2;
  const int left = columns.first & ~1;
  for (int i = 0; i < 2; ++i) aim(rows_[i], primitive, left, (y & ~1) + i);
  for (int x = left; x < columns.end; x += half) {
    for (int i = 0; i < 2; ++i)
      evaluator.load(rows_[i].gradients.data(), rows_[i].weight, x - left, i * half, half);
    const int first = std::max(x, columns.first);
    spans_[span_count_++] = {band_.row(y) + first, (y & 1) * half + first - x,
                             std::min(columns.end, x + half) - first};
    lanes_ = Evaluator::block;
    flush();
  }
}

void SpanShader::flush() {
  if (lanes_ == 0) return;
  evaluator.run(lanes_);
  evaluator.pack(lanes_, colors_.data());
  for (const Span& span : std::span(spans_).first(span_count_)) {
    if (pass_->discards) {
      blend_kept(span);
    } else {
      blend_for_pass(span.destination, &colors_[span.lane], span.count, blend_, *pass_);
    }
  }
  span_count_ = 0;
  lanes_ = 0;
}

void SpanShader::blend_kept(const Span& span) {
  for (int first = 0; first < span.count;) {
    int end = first;
    while (end < span.count && evaluator.output(hlsl::discard_output, span.lane + end) == 0) ++end;
    if (end > first)
      blend_for_pass(span.destination + first, &colors_[span.lane + first], end - first, blend_, *pass_);
    first = end + 1;
  }
}

}  // namespace kagari::cpu
