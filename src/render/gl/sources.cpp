#include "render/gl/sources.hpp"

#include "render/shader/glsl.hpp"

namespace kagari::gl {
namespace {

using std::to_string;

// Each feed has a `fetch` that sets the position, in pixels, the texel and the colour, unless it gives false.
constexpr const char* mesh_feed = R"(
layout(location = 0) in vec2 given_position;
layout(location = 1) in vec2 given_texel;
layout(location = 2) in vec4 given_color;
bool fetch(out vec2 position, out vec2 texel, out vec4 color) {
  position = given_position;
  texel = given_texel;
  color = given_color;
  return true;
}
)";

// The formulas are those of ParticleBatch. `Particles::draw` sets the uniforms.
constexpr const char* particle_feed = R"(
uniform usamplerBuffer particles;
uniform ivec4 counts;
uniform vec4 batch[5];
bool fetch(out vec2 position, out vec2 texel, out vec4 color) {
  int total = counts.x, per_instance = counts.y, columns = counts.z;
  bool snap = counts.w != 0;
  vec2 anchor = batch[0].xy, pivot = batch[0].zw, offset = batch[1].xy;
  vec2 sheet_corner = batch[2].xy, size = batch[2].zw, texel_size = batch[3].xy;
  float zoom = batch[1].z, margin = batch[1].w;
  vec4 tint = batch[4];

  int index = gl_InstanceID * per_instance + (gl_VertexID >> 2);
  vec2 point = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * (size - 2.0 * margin) + margin;
  uvec4 words;
  if (UPRIGHT) {
    words = texelFetch(particles, index);
  } else {
    words = uvec4(texelFetch(particles, index * 3).xy, texelFetch(particles, index * 3 + 1).xy);
  }
  vec2 corner = uintBitsToFloat(words.xy) - anchor;
  if (snap) corner = trunc(corner);
  if (UPRIGHT) {
    position = roundEven((corner + offset) * 8.0) / 8.0 + point;
  } else {
    vec2 arm = (point - pivot) * uintBitsToFloat(texelFetch(particles, index * 3 + 2).xy);
    float angle = float(int(words.w) >> 16) * radians(360.0 / 65536.0);
    vec2 turned = arm * cos(angle) + vec2(-arm.y, arm.x) * sin(angle);
    position = (corner + pivot + turned) * zoom + offset;
  }
  float frame = float(words.w & 0xFFFFu);
  float row = floor((frame + 0.5) / float(columns));
  texel = (sheet_corner + vec2(frame - row * float(columns), row) * size + point) * texel_size;
  color = vec4(words.zzzz >> uvec4(16, 8, 0, 24) & 255u) / 255.0 * tint;
  return index < total && all(lessThan(abs(position), vec2(1e9)));
}
)";

constexpr const char* fetch_vertex = R"(
uniform vec2 canvas_size, nudge;
void main() {
  vec2 position, texel;
  vec4 color;
  bool drawn = fetch(position, texel, color);
  texel += nudge;
  float given[8] = float[8](position.x, position.y, texel.x, texel.y, color.r, color.g, color.b, color.a);
)";

constexpr const char* place_as_given = R"(
  gl_Position = vec4(position * 2.0 / canvas_size - 1.0, 0, 1);
)";

// Direct3D 9 has y pointing up, z from 0, and pixel centres at whole coordinates.
constexpr const char* place_by_shader = R"(
  inputs = given;
  shade();
  float w = outputs[3];
  gl_Position = vec4(vec2(outputs[0], -outputs[1]) + w / canvas_size, 2.0 * outputs[2] - w, w);
)";

std::size_t input_count(const hlsl::Pass& pass) {
  if (!pass.vertex) return hlsl::attribute_count;
  return hlsl::first_varying + pass.vertex->program.outputs.size() - hlsl::position_size;
}

/// Calls `use` with the number, name and qualifier of each input that the pixel shader takes from vertices.
template <typename Use>
void for_each_varying(const hlsl::Pass& pass, Feed feed, const Use& use) {
  for (const hlsl::Routine::Input& input : pass.pixel_stage(feed != Feed::mesh).routine.inputs) {
    if (input.index < hlsl::first_varying) continue;
    const bool is_even = feed != Feed::mesh && input.index >= hlsl::at_red;
    use(input.index, "varying" + to_string(input.index),
        pass.vertex ? ""
        : is_even   ? "flat "
                    : "noperspective ");
  }
}

}  // namespace

std::string vertex_source(const hlsl::Effect& effect, const hlsl::Pass& pass, Feed feed) {
  std::string text = "#version 330 core\n#define UPRIGHT ";
  text += feed == Feed::upright_particles ? "true" : "false";
  text += feed == Feed::mesh ? mesh_feed : particle_feed;
  if (pass.vertex)
    text +=
        hlsl::to_glsl(*pass.vertex, effect.initial_numbers.size(), hlsl::attribute_count, vertex_samplers);
  std::string handing_on;
  for_each_varying(pass, feed, [&](std::size_t index, const std::string& name, const std::string& qualifier) {
    text += qualifier + "out float " + name + ";\n";
    handing_on += "  " + name + (pass.vertex ? " = outputs[" : " = given[") +
                  to_string(pass.vertex ? index - hlsl::first_varying + hlsl::position_size : index) + "];\n";
  });
  return text + fetch_vertex + (pass.vertex ? place_by_shader : place_as_given) + handing_on +
         "  if (!drawn) gl_Position = vec4(2, 2, 2, 1);\n}\n";
}

std::string fragment_source(const hlsl::Effect& effect, const hlsl::Pass& pass, Feed feed) {
  std::string text = "#version 330 core\nout vec4 result;\n";
  text += hlsl::to_glsl(pass.pixel_stage(feed != Feed::mesh), effect.initial_numbers.size(),
                        input_count(pass), pixel_samplers);
  std::string taking_in = "  inputs[0] = floor(gl_FragCoord.x);\n  inputs[1] = floor(gl_FragCoord.y);\n";
  for_each_varying(pass, feed, [&](std::size_t index, const std::string& name, const std::string& qualifier) {
    text += qualifier + "in float " + name + ";\n";
    taking_in += "  inputs[" + to_string(index) + "] = " + name + ";\n";
  });
  return text + "void main() {\n" + taking_in + "  shade();\n" +
         (pass.discards ? "  if (outputs[4] != 0.0) discard;\n" : "") +
         "  result = vec4(outputs[0], outputs[1], outputs[2], outputs[3]);\n}\n";
}

}  // namespace kagari::gl
