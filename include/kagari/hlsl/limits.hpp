#pragma once

#include <cstddef>

/// What an effect may ask for. Together these bound the time and memory of compiling and of shading a pixel.
namespace kagari::hlsl::limits {

inline constexpr std::size_t source_bytes = std::size_t{256} * 1024;
inline constexpr std::size_t name_bytes = 255;
inline constexpr std::size_t expanded_tokens = 500'000;    ///< Handled while expanding macros.
inline constexpr int nesting = 128;                        ///< Brackets, blocks, macro arguments and types.
inline constexpr int inlined_nesting = 256;                ///< The same, counted through function calls.
inline constexpr int type_components = 4096;               ///< Numbers in one variable.
inline constexpr std::size_t parameter_components = 4096;  ///< Numbers in all parameters.
inline constexpr std::size_t compile_steps = 2'000'000;
inline constexpr std::size_t samplers = 16;  ///< Read by one shader.
inline constexpr std::size_t varyings = 48;  ///< Numbers passed from vertex to pixel shader.
inline constexpr std::size_t passes = 16;    ///< In one technique.

/// These two count scalar operations (see `cost_of`), and a technique's passes share them.
inline constexpr int code_cost = 32'768;
inline constexpr int loop_cost = 131'072;  ///< For one pixel. Its loops end when this is spent.

/// For one shader with OpenGL. Mesa's time to compile doubles with each loop, and grows with the cost
/// squared.
inline constexpr int gl_loops = 12;
inline constexpr int gl_code_cost = 8192;

}  // namespace kagari::hlsl::limits
