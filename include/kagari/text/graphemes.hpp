#pragma once

#include <cstddef>
#include <string_view>

/// Steps over UTF-8 text as a caret does: by grapheme clusters, each a letter with its marks or a whole
/// emoji. Offsets are in bytes, and stop at the ends of the text.
namespace kagari {

/// The end of the cluster that starts at `offset`.
[[nodiscard]] std::size_t next_grapheme(std::string_view text, std::size_t offset);
/// The last start of a cluster before `offset`.
[[nodiscard]] std::size_t previous_grapheme(std::string_view text, std::size_t offset);

}  // namespace kagari
