#pragma once

#include <string>
#include <string_view>

#include "kagari/core/error.hpp"
#include "kagari/platform/save_value.hpp"

/// The text of a save: JSON, as {"kagari_save": 1, "data": {...}}.
namespace kagari::platform {

/// The text is no save.
class DamagedSave : public Error {
 public:
  using Error::Error;
};

/// Throws DamagedSave, or for a later format an Error that names `path`.
[[nodiscard]] SaveValue::Table parse_save(std::string_view text, const std::string& path);

/// Throws InvalidArgument for what `parse_save` would not give back.
[[nodiscard]] std::string write_save(const SaveValue::Table& data);

}  // namespace kagari::platform
