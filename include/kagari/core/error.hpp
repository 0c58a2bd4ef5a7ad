#pragma once

#include <stdexcept>
#include <string>

namespace kagari {

/// Something could not be done: a missing file, no display, a limit passed. The message names the cause.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A parameter has an impossible value. The message names the parameter, the value and what was expected.
class InvalidArgument : public Error {
 public:
  using Error::Error;
};

/// A number as a message shows it: 3, 0.25, 1e+30, nan.
[[nodiscard]] std::string to_text(double number);

}  // namespace kagari
