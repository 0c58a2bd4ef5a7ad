#include <algorithm>

#include "hlsl/intrinsics.hpp"

namespace kagari::hlsl {
namespace {

using Call = const IntrinsicCall&;
using Numbers = std::vector<Number>;

const Type real = scalar_type(Base::real);
const Type real3 = vector_type(Base::real, 3);
const Type real4 = vector_type(Base::real, 4);

Type real_type(Call call, std::size_t count) { return call.meeting_type(count).with(Base::real); }

Number dot(const Numbers& a, const Numbers& b) {
  Number sum = 0;
  for (std::size_t i = 0; i < a.size(); ++i) sum = sum + a[i] * b[i];
  return sum;
}

/// a * p + b * q.
Numbers mix(Numbers a, Number p, const Numbers& b, Number q) {
  for (std::size_t i = 0; i < a.size(); ++i) a[i] = a[i] * p + b[i] * q;
  return a;
}

Numbers scaled(Numbers a, Number factor) {
  for (Number& each : a) each = each * factor;
  return a;
}

template <Op Join>
Value reduce_truth(Call call) {
  const Numbers truths = call.numbers(0, call.meeting_type(1).with(Base::boolean));
  Number result = truths[0];
  for (const Number& truth : std::span(truths).subspan(1)) result = apply(Join, result, truth);
  return call.result(scalar_type(Base::boolean), {result});
}

Value dot_product(Call call) {
  const Type type = call.meeting_type(2);
  const Numbers a = call.numbers(0, type);
  return call.result(scalar_type(std::max(type.base, Base::integer)), {dot(a, call.numbers(1, type))});
}

Value cross(Call call) {
  const Numbers a = call.numbers(0, real3);
  const Numbers b = call.numbers(1, real3);
  return call.result(real3,
                     {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]});
}

Value length(Call call) {
  const Numbers a = call.numbers(0, real_type(call, 1));
  return call.result(real, {apply(Op::square_root, dot(a, a))});
}

Value distance(Call call) {
  const Type type = real_type(call, 2);
  const Numbers a = call.numbers(0, type);
  const Numbers gap = mix(a, 1, call.numbers(1, type), -1);
  return call.result(real, {apply(Op::square_root, dot(gap, gap))});
}

// A vector of no length stays zero, as in Direct3D 9.
Value normalize(Call call) {
  const Type type = real_type(call, 1);
  const Numbers a = call.numbers(0, type);
  return call.result(type, scaled(a, 1 / apply(Op::square_root, max(dot(a, a), 1e-37F))));
}

Value reflect(Call call) {
  const Type type = real_type(call, 2);
  const Numbers ray = call.numbers(0, type);
  const Numbers normal = call.numbers(1, type);
  return call.result(type, mix(ray, 1, normal, -2 * dot(ray, normal)));
}

Value refract(Call call) {
  const Type type = real_type(call, 2);
  const Numbers ray = call.numbers(0, type);
  const Numbers normal = call.numbers(1, type);
  const Number ratio = call.numbers(2, real)[0];
  const Number along = dot(ray, normal);
  const Number square = 1 - ratio * ratio * (1 - along * along);
  return call.result(type, scaled(mix(ray, ratio, normal, -(ratio * along + sqrt(square))), 0 <= square));
}

Value faceforward(Call call) {
  const Type type = real_type(call, 3);
  const Numbers ray = call.numbers(1, type);
  const Number side = select(dot(ray, call.numbers(2, type)) < 0, 1, -1);
  return call.result(type, scaled(call.numbers(0, type), side));
}

Value lit(Call call) {
  const Number diffuse = call.numbers(0, real)[0];
  const Number specular = call.numbers(1, real)[0];
  const Number shine = power(specular, call.numbers(2, real)[0]);
  return call.result(real4, {1, max(diffuse, 0), select(min(diffuse, specular) < 0, 0, shine), 1});
}

Value distance_vector(Call call) {
  const Numbers a = call.numbers(0, real4);
  const Numbers b = call.numbers(1, real4);
  return call.result(real4, {1, a[1] * b[1], a[2], b[3]});
}

Value color_bytes(Call call) {
  const Numbers c = scaled(call.numbers(0, real4), 255.001953F);
  return call.result(real4.with(Base::integer), {trunc(c[2]), trunc(c[1]), trunc(c[0]), trunc(c[3])});
}

// A vector is a row on the left and a column on the right. The longer inner side is cut short.
Value multiply(Call call) {
  const Type& left = call.arguments[0].type;
  const Type& right = call.arguments[1].type;
  if (!left.is_numeric() || !right.is_numeric() || left.is_single() || right.is_single()) {
    return call.arithmetic.binary("*", call.arguments[0], call.arguments[1]);
  }
  const bool column = right.shape == Shape::vector;
  const int columns = column ? 1 : right.columns;
  const int inner = std::min(left.columns, column ? right.columns : right.rows);
  const Numbers a = call.numbers(0, left);
  const Numbers b = call.numbers(1, right);
  Numbers product;
  for (int i = 0; i < left.rows * columns; ++i) {
    Number sum = 0;
    for (int k = 0; k < inner; ++k)
      sum = sum + a[i / columns * left.columns + k] * b[k * columns + i % columns];
    product.push_back(sum);
  }
  const Base base = std::max({left.base, right.base, Base::integer});
  if (left.shape == Shape::matrix && !column)
    return call.result(matrix_type(base, left.rows, columns), product);
  return call.result(product.size() == 1 ? scalar_type(base) : vector_type(base, left.rows * columns),
                     product);
}

Value transpose(Call call) {
  const Type type = call.meeting_type(1);
  const Numbers a = call.numbers(0, type);
  Numbers turned;
  turned.reserve(a.size());
  for (int i = 0; i < type.size(); ++i) turned.push_back(a[i % type.rows * type.columns + i / type.rows]);
  return call.result(matrix_type(type.base, type.columns, type.rows), turned);
}

Number determinant_of(const Numbers& a, std::size_t side) {
  if (side == 1) return a[0];
  Number sum = 0;
  for (std::size_t column = 0; column < side; ++column) {
    Numbers rest;
    for (std::size_t i = side; i < a.size(); ++i) {
      if (i % side != column) rest.push_back(a[i]);
    }
    const Number term = a[column] * determinant_of(rest, side - 1);
    sum = column % 2 == 0 ? sum + term : sum - term;
  }
  return sum;
}

Value determinant(Call call) {
  const Type type = real_type(call, 1);
  if (type.rows != type.columns) {
    fail(call.arithmetic.where(), "'determinant' takes a square matrix, not " + type.name());
  }
  return call.result(real, {determinant_of(call.numbers(0, type), type.rows)});
}

struct Geometric {
  std::string_view name;
  std::size_t arity;
  Value (*function)(Call);
};

constexpr auto geometric = std::to_array<Geometric>({
    {"D3DCOLORtoUBYTE4", 1, color_bytes},
    {"all", 1, reduce_truth<Op::minimum>},
    {"any", 1, reduce_truth<Op::maximum>},
    {"cross", 2, cross},
    {"determinant", 1, determinant},
    {"distance", 2, distance},
    {"dot", 2, dot_product},
    {"dst", 2, distance_vector},
    {"faceforward", 3, faceforward},
    {"length", 1, length},
    {"lit", 3, lit},
    {"mul", 2, multiply},
    {"normalize", 1, normalize},
    {"reflect", 2, reflect},
    {"refract", 3, refract},
    {"transpose", 1, transpose},
});

}  // namespace

std::optional<Value> call_geometric(const IntrinsicCall& call) {
  const auto found = std::ranges::find(geometric, call.name, &Geometric::name);
  if (found == geometric.end()) return std::nullopt;
  call.expect_arguments(found->arity);
  return found->function(call);
}

}  // namespace kagari::hlsl
