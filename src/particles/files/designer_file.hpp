#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "particles/description/value.hpp"

namespace kagari::particles {

/// The fields of a Particle Designer file, by their names in a .plist, in any letter case. It notes which
/// have been asked for, so that the rest can be reported. Failures throw ParameterError.
class DesignerFile {
 public:
  explicit DesignerFile(std::string_view xml);

  [[nodiscard]] bool is_pex() const { return is_pex_; }
  [[nodiscard]] bool has(const std::string& name) const;
  /// 0 for a field that is absent, as are the next two.
  [[nodiscard]] int line(const std::string& name) const;
  double number(const std::string& name, double least = -1e7, double most = 1e7);
  std::string text(const std::string& name);
  /// Says that a field has no bearing on the effect.
  void skip(const std::string& name);
  /// The names of those neither read nor skipped.
  [[nodiscard]] std::vector<std::string> unused() const;

  void add(const std::string& name, const std::string& text, int line);

 private:
  struct Entry {
    std::string name;
    std::string text;
    int line = 0;
    bool used = false;
  };

  std::map<std::string, Entry> entries_;
  bool is_pex_ = false;
};

/// The effect that plays as the file does at 60 frames a second.
[[nodiscard]] Effect import_designer(DesignerFile file, const std::string& folder,
                                     const EffectFileOptions& options);

}  // namespace kagari::particles
