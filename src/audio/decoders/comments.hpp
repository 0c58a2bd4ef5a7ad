#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace kagari::audio {

/// The whole number, decimal or after 0x, of the first Vorbis comment with that name, which is in capitals.
std::optional<std::int64_t> number_in(std::span<const std::string_view> comments, std::string_view name);

}  // namespace kagari::audio
