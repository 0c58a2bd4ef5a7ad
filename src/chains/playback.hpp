#pragma once

#include <vector>

#include "chains/chain_state.hpp"

namespace kagari::chains {

/// Checks `keys`, fills in what they leave out, and sets the chain on its way to the first.
void start_playback(ChainState& chain, std::vector<KeyPose> keys, bool loop);

/// Poses a chain that is playing for the next frame. The playback ends with its last.
void advance_playback(ChainState& chain);

}  // namespace kagari::chains
