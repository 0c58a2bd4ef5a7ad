#pragma once

#include <optional>

#include "chains/chain.hpp"

namespace kagari::rb {

/// Copies keywords into the fields of a description. One that is absent or nil leaves its field alone.
class Settings {
 public:
  explicit Settings(VALUE hash) : options_(hash) {}

  VALUE operator[](const char* key) const { return options_[ID2SYM(rb_intern(key))]; }

  void read(const char* key, double& field) const {
    if (const VALUE value = (*this)[key]; !NIL_P(value)) field = number_from(value, key);
  }
  void read(const char* key, int& field) const {
    if (const VALUE value = (*this)[key]; !NIL_P(value)) field = whole_from(value, key);
  }
  void read(const char* key, std::vector<double>& field) const {
    if (const VALUE value = (*this)[key]; !NIL_P(value)) field = numbers_from(value, key);
  }
  /// A lone number points down.
  void read(const char* key, Point& field) const {
    const VALUE value = (*this)[key];
    if (NIL_P(value)) return;
    const bool is_number = RTEST(rb_obj_is_kind_of(value, rb_cNumeric));
    field = is_number ? Point{0, number_from(value, key)} : point_from(value, Qnil, key);
  }
  template <typename T>
  void read(const char* key, std::optional<T>& field) const {
    if (!NIL_P((*this)[key])) read(key, field.emplace());
  }

 private:
  Options options_;
};

}  // namespace kagari::rb
