#include "render/gl/sources.hpp"

#include "kagari/hlsl/glsl.hpp"
#include "render/gl/context.hpp"

namespace kagari::gl {
namespace {

using std::to_string;

// Each source has a `fetch` that sets the position, in pixels, the texel and the colour, unless it gives
// false.
constexpr const char* mesh_fetch = R"(
layout(location = 0) in vec2 given_position;
layout(location = 1) in vec2 given_texel;
layout(location = 2) in vec4 given_color;
bool fetch(out vec2 position, out vec2 texel, out vec4 color) {
  position = given_position;
  texel = given_texel;
  color = given_color.bgra;
  return true;
}
)";

static_assert(particle_row == 2048 && max_mip_levels == 8);

// The formulas are those of ParticleBatch. `Particles::draw` sets the uniforms.
constexpr const char* particle_fetch = R"(
uniform usampler2D particles;
uniform ivec4 counts;
uniform vec4 batch[4];
uniform vec4 levels[8];
uvec4 words_at(int i) { return texelFetch(particles, ivec2(i & 2047, i >> 11), 0); }
bool fetch(out vec2 position, out vec2 texel, out vec4 color) {
  int total = counts.x, per_instance = counts.y, columns = counts.z;
  bool snap = counts.w != 0;
  vec2 anchor = batch[0].xy, pivot = batch[0].zw, offset = batch[1].xy, texel_size = batch[2].xy;
  float zoom = batch[1].z, last_level = batch[2].z;
  vec4 tint = batch[3];

  int index = gl_InstanceID * per_instance + (gl_VertexID >> 2);
  int read = min(index, total - 1);
  uvec4 words = UPRIGHT ? words_at(read) : uvec4(words_at(read * 3).xy, words_at(read * 3 + 1).xy);
  vec2 scale = UPRIGHT ? vec2(1) : uintBitsToFloat(words_at(read * 3 + 2).xy);
  vec2 size = levels[0].zw;
  vec4 area = levels[0];
  float margin = batch[1].w, gap = 0.0;
  if (!UPRIGHT && last_level > 0.0) {
    float level = min(ceil(-log2(max(max(abs(scale.x), abs(scale.y)) * abs(zoom) * 1.5, 1e-6))), last_level);
    if (level > 0.0) {
      area = levels[int(level)];
      margin = 0.0;
      gap = 2.0;
    }
  }
  vec2 point = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * (size - 2.0 * margin) + margin;
  vec2 corner = uintBitsToFloat(words.xy) - anchor;
  if (snap) corner = trunc(corner);
  if (UPRIGHT) {
    position = roundEven((corner + offset) * 8.0) / 8.0 + point;
  } else {
    vec2 arm = (point - pivot) * scale;
    float angle = float(int(words.w) >> 16) * radians(360.0 / 65536.0);
    vec2 turned = arm * cos(angle) + vec2(-arm.y, arm.x) * sin(angle);
    position = (corner + pivot + turned) * zoom + offset;
    point *= area.zw / size;
  }
  float frame = float(words.w & 0xFFFFu);
  float row = floor((frame + 0.5) / float(columns));
  texel = (area.xy + vec2(frame - row * float(columns), row) * (area.zw + gap) + point) * texel_size;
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
void for_each_varying(const hlsl::Pass& pass, VertexSource source, const Use& use) {
  for (const hlsl::Routine::Input& input : pass.pixel_stage(source != VertexSource::mesh).routine.inputs) {
    if (input.index < hlsl::first_varying) continue;
    const bool is_even = source != VertexSource::mesh && input.index >= hlsl::at_red;
    use(input.index, "varying" + to_string(input.index), pass.vertex ? "" : is_even ? "flat " : "AFFINE ");
  }
}

// How much of a texel, and not of the border, a point gets along one axis.
std::string share_inside(hlsl::Address address, const std::string& sampler, const std::string& axis) {
  if (address != hlsl::Address::border) return "1.0";
  return "inside(at." + axis + ", float(textureSize(" + sampler + ", 0)." + axis + "), " + sampler +
         "_linear)";
}

// The functions that a stage reads its textures with.
std::string readers(const hlsl::Stage& stage, const std::string& prefix, bool for_pixels) {
  std::string text = R"(
float inside(float at, float size, bool linear) {
  return linear ? clamp((0.5 - abs(at - 0.5)) * size + 0.5, 0.0, 1.0) : float(at >= 0.0 && at < 1.0);
}
)";
  for (std::size_t i = 0; i < stage.samplers.size(); ++i) {
    const hlsl::Sampler& sampler = stage.samplers[i];
    const std::string name = prefix + to_string(i);
    // Rounding must not make an image of full size count as smaller.
    std::string texel = "texture(" + name + (for_pixels ? ", at, -1.0 / 64.0).bgra" : ", at).bgra");
    if (sampler.address_u == hlsl::Address::border || sampler.address_v == hlsl::Address::border) {
      texel = "mix(vec4(uvec4(" + to_string(sampler.border.argb) +
              "u) >> uvec4(16, 8, 0, 24) & 255u) / 255.0, " + texel + ", " +
              share_inside(sampler.address_u, name, "x") + " * " +
              share_inside(sampler.address_v, name, "y") + ")";
    }
    text += "uniform sampler2D " + name + ";\nuniform bool " + name + "_linear;\nvec4 read_" + name +
            "(vec2 at) { return " + texel + "; }\n";
  }
  return text;
}

std::string stage_source(const hlsl::Effect& effect, const hlsl::Stage& stage, std::size_t inputs,
                         bool for_pixels) {
  const std::string prefix = for_pixels ? pixel_samplers : vertex_samplers;
  return readers(stage, prefix, for_pixels) +
         hlsl::to_glsl(stage, effect.initial_numbers.size(), inputs, "read_" + prefix);
}

}  // namespace

std::string vertex_source(const hlsl::Effect& effect, const hlsl::Pass& pass, VertexSource source) {
  std::string text = glsl_header() + "#define UPRIGHT ";
  text += source == VertexSource::upright_particles ? "true" : "false";
  text += source == VertexSource::mesh ? mesh_fetch : particle_fetch;
  if (pass.vertex) text += stage_source(effect, *pass.vertex, hlsl::attribute_count, false);
  std::string handing_on;
  for_each_varying(
      pass, source, [&](std::size_t index, const std::string& name, const std::string& qualifier) {
        text += qualifier + "out float " + name + ";\n";
        handing_on += "  " + name + (pass.vertex ? " = outputs[" : " = given[") +
                      to_string(pass.vertex ? index - hlsl::first_varying + hlsl::position_size : index) +
                      "];\n";
      });
  return text + fetch_vertex + (pass.vertex ? place_by_shader : place_as_given) + handing_on +
         "  if (!drawn) gl_Position = vec4(2, 2, 2, 1);\n}\n";
}

std::string fragment_source(const hlsl::Effect& effect, const hlsl::Pass& pass, VertexSource source) {
  std::string text = glsl_header() + "out vec4 result;\n";
  text += stage_source(effect, pass.pixel_stage(source != VertexSource::mesh), input_count(pass), true);
  std::string taking_in = "  inputs[0] = floor(gl_FragCoord.x);\n  inputs[1] = floor(gl_FragCoord.y);\n";
  for_each_varying(pass, source,
                   [&](std::size_t index, const std::string& name, const std::string& qualifier) {
                     text += qualifier + "in float " + name + ";\n";
                     taking_in += "  inputs[" + to_string(index) + "] = " + name + ";\n";
                   });
  return text + "void main() {\n" + taking_in + "  shade();\n" +
         (pass.discards ? "  if (outputs[4] != 0.0) discard;\n" : "") +
         "  result = vec4(outputs[2], outputs[1], outputs[0], outputs[3]);\n}\n";
}

}  // namespace kagari::gl
