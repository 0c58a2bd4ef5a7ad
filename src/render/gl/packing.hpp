#pragma once

#include <cstddef>
#include <cstdint>

#include "kagari/render/particle_batch.hpp"

namespace kagari::gl {

/// A packed particle is x, y, its colour, and a word with 65536ths of a turn in the high half and the frame
/// in the low. Unless its batch is upright, its scale follows.
inline constexpr std::size_t upright_words = 4;
inline constexpr std::size_t free_words = 6;

/// Packs `count` particles from `first` on, and may spoil the room of more, up to a multiple of four.
void pack(const ParticleBatch& batch, std::size_t first, std::size_t count, std::uint32_t* words);

}  // namespace kagari::gl
