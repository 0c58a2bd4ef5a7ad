#include "kagari/core/bundle.hpp"

namespace kagari {
namespace {

std::string& folder() {
  static auto* const path = new std::string;
  return *path;
}

}  // namespace

void set_bundle_folder(const std::string& path) { folder() = path; }

const std::string& bundle_folder() { return folder(); }

}  // namespace kagari
