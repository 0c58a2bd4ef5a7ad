#pragma once

#include <cstddef>
#include <string>
#include <string_view>

/// How files hold bytes and name other files. Each function throws an Error for what is damaged.
namespace kagari {

[[nodiscard]] std::string to_base64(std::string_view bytes);
/// White space is skipped.
[[nodiscard]] std::string from_base64(std::string_view text);
/// Unpacks a gzip or zlib stream.
[[nodiscard]] std::string inflated(std::string_view bytes, std::size_t max_bytes);

/// The folder of a path, with its last separator; empty for a bare name.
[[nodiscard]] std::string folder_of(const std::string& path);
/// `name` itself if it is absolute.
[[nodiscard]] std::string path_from(const std::string& folder, const std::string& name);
[[nodiscard]] bool is_file(const std::string& path);

}  // namespace kagari
