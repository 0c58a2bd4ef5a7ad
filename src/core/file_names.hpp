#pragma once

#include <string>
#include <vector>

/// How Windows reads the names in a path.
namespace kagari {

/// Equal for the names that Windows takes for one.
[[nodiscard]] std::u32string folded_name(const std::string& name);

/// Without the dots and spaces that end it, unless it has nothing else.
[[nodiscard]] std::string trimmed_name(const std::string& name);

[[nodiscard]] std::string with_slashes(std::string path);

/// The root, if there is one, and each name. `..` is dropped with the name before it, without looking.
[[nodiscard]] std::vector<std::string> names_in(const std::string& path);

}  // namespace kagari
