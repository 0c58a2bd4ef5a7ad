#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "editor/model/values.hpp"

namespace kagari::editor {

/// A layer or a sub-emitter.
struct Layer {
  Effect effect;               ///< Its own parameters, with no sub-emitters.
  std::size_t depth = 0;       ///< 0 for one that the emitter itself gives birth to.
  std::string_view trigger{};  ///< The parameter of its parent that holds it, such as "on_death".
  bool muted = false;          ///< These two change the preview, and are not saved.
  bool solo = false;

  bool operator==(const Layer&) const = default;
};

/// An effect's tree in drawing order, in which a layer's sub-emitters come straight after it.
using Layers = std::vector<Layer>;

/// The parameters that hold a sub-emitter.
[[nodiscard]] std::vector<std::string_view> triggers();
[[nodiscard]] Layers layers_of(const Effect& effect);
/// Throws InvalidArgument if the whole is past a limit.
[[nodiscard]] Effect effect_of(const Layers& layers);
/// The same, with muted layers made clear. They still move, so that the rest look just as they will.
[[nodiscard]] Effect preview_of(const Layers& layers);
[[nodiscard]] bool is_shown(const Layers& layers, std::size_t index);

/// The index just past a layer's sub-emitters.
[[nodiscard]] std::size_t end_of(const Layers& layers, std::size_t index);
/// The neighbour before or after a layer that has the same parent and trigger, or else its own index.
[[nodiscard]] std::size_t sibling_of(const Layers& layers, std::size_t index, int direction);

// These return the index of the layer to select next.

std::size_t add_layers(Layers& layers, const Effect& effect);
std::size_t add_sub_emitter(Layers& layers, std::size_t parent, std::string_view trigger,
                            const Effect& effect);
std::size_t duplicate_layer(Layers& layers, std::size_t index);
std::size_t move_layer(Layers& layers, std::size_t index, int direction);
/// The last layer stays.
std::size_t remove_layer(Layers& layers, std::size_t index);
[[nodiscard]] bool can_remove(const Layers& layers, std::size_t index);

/// What a new layer starts as: a stream, or a burst.
[[nodiscard]] Effect plain_layer(bool bursts);

}  // namespace kagari::editor
