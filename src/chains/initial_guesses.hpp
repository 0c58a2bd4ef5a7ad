#pragma once

#include <span>

#include "chains/least_squares.hpp"

namespace kagari::chains {

/// Guesses before this one are the natural ways to reach: an arc on either side, and pointing.
constexpr int natural_guesses = 4;
constexpr int pointing_guess = 2;
constexpr int guess_count = 48;

/// Replaces `angles` with the starting pose numbered `index`. Even ones favour `side` (+1 or -1), and odd
/// ones the other. Joints that are fully stiff keep their angle.
void make_guess(std::span<const Bone> bones, const Goal& goal, int side, int index, std::span<double> angles);

}  // namespace kagari::chains
