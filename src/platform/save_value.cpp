#include "kagari/platform/save_value.hpp"

#include <array>

#include "kagari/core/error.hpp"

namespace kagari {
namespace {

constexpr std::array kinds{"nothing", "a flag", "a whole number", "a number", "text", "a list", "a table"};

template <class Kind>
const Kind& expect(const SaveValue::Variant& value) {
  if (const Kind* found = std::get_if<Kind>(&value)) return *found;
  throw Error(std::string("the save has ") + kinds.at(value.index()) + " where " +
              kinds.at(SaveValue::Variant(Kind{}).index()) + " was expected");
}

}  // namespace

SaveValue::SaveValue() = default;
SaveValue::SaveValue(bool flag) : value_(flag) {}
SaveValue::SaveValue(double number) : value_(number) {}
SaveValue::SaveValue(const char* text) : value_(std::string(text)) {}
SaveValue::SaveValue(std::string text) : value_(std::move(text)) {}
SaveValue::SaveValue(List list) : value_(std::move(list)) {}
SaveValue::SaveValue(Table table) : value_(std::move(table)) {}

bool SaveValue::flag() const { return expect<bool>(value_); }
std::int64_t SaveValue::integer() const { return expect<std::int64_t>(value_); }
const std::string& SaveValue::text() const { return expect<std::string>(value_); }
const SaveValue::List& SaveValue::list() const { return expect<List>(value_); }
const SaveValue::Table& SaveValue::table() const { return expect<Table>(value_); }

double SaveValue::number() const {
  return std::holds_alternative<std::int64_t>(value_) ? static_cast<double>(integer())
                                                      : expect<double>(value_);
}

bool SaveValue::operator==(const SaveValue& other) const { return value_ == other.value_; }

}  // namespace kagari
