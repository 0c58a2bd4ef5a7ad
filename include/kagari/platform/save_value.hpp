#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace kagari {

/// Plain data: nothing, a flag, a whole number, a number, UTF-8 text, or a list or a table of these.
class SaveValue {
 public:
  struct Entry;
  using List = std::vector<SaveValue>;
  using Table = std::vector<Entry>;  ///< In the order of writing.
  using Variant = std::variant<std::monostate, bool, std::int64_t, double, std::string, List, Table>;

  SaveValue();
  SaveValue(bool flag);
  template <std::integral Integer>
  SaveValue(Integer integer);
  SaveValue(double number);
  SaveValue(const char* text);
  SaveValue(std::string text);
  SaveValue(List list);
  SaveValue(Table table);

  [[nodiscard]] bool empty() const { return value_.index() == 0; }
  /// Each throws Error for a value of another kind. A whole number is a `number` too.
  [[nodiscard]] bool flag() const;
  [[nodiscard]] std::int64_t integer() const;
  [[nodiscard]] double number() const;
  [[nodiscard]] const std::string& text() const;
  [[nodiscard]] const List& list() const;
  [[nodiscard]] const Table& table() const;
  [[nodiscard]] const Variant& variant() const { return value_; }

  bool operator==(const SaveValue& other) const;

 private:
  Variant value_;
};

struct SaveValue::Entry {
  std::string key;
  SaveValue value;

  bool operator==(const Entry&) const = default;
};

// Only now is an Entry complete.
template <std::integral Integer>
SaveValue::SaveValue(Integer integer) : value_(static_cast<std::int64_t>(integer)) {}

}  // namespace kagari
