#include "platform/save_file.hpp"

#include <cmath>
#include <nlohmann/json.hpp>
#include <utility>

#include "kagari/platform/save.hpp"

namespace kagari::platform {
namespace {

using Json = nlohmann::json;
using List = SaveValue::List;
using Table = SaveValue::Table;

constexpr std::int64_t format_version = 1;

/// Builds values as they are read: the library's own tables lose their order, or search for each new key.
class Reader final : public Json::json_sax_t {
 public:
  SaveValue whole;

  bool null() override { return add({}); }
  bool boolean(bool flag) override { return add(flag); }
  bool number_integer(std::int64_t integer) override { return add(integer); }
  bool number_unsigned(std::uint64_t integer) override {
    return add(integer <= INT64_MAX ? SaveValue(integer) : SaveValue(static_cast<double>(integer)));
  }
  bool number_float(double number, const std::string& /*text*/) override { return add(number); }
  bool string(std::string& text) override { return add(std::move(text)); }
  bool binary(binary_t& /*bytes*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(true); }
  bool start_array(std::size_t /*size*/) override { return open(false); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(std::string& key) override {
    open_.back().table.push_back({std::move(key), {}});
    return true;
  }

  bool parse_error(std::size_t byte, const std::string& /*token*/,
                   const Json::exception& /*error*/) override {
    throw DamagedSave("it is not JSON at byte " + std::to_string(byte));
  }

 private:
  struct Collection {
    bool keyed = false;
    List list{};
    Table table{};
  };

  // The file's own table, its version and the table of data come on top of the limits.
  bool open(bool keyed) {
    if (std::ssize(open_) >= Save::max_depth + 2) throw DamagedSave("it is nested too deeply");
    open_.push_back({.keyed = keyed});
    return true;
  }

  bool close() {
    Collection done = std::move(open_.back());
    open_.pop_back();
    return add(done.keyed ? SaveValue(std::move(done.table)) : SaveValue(std::move(done.list)));
  }

  bool add(SaveValue value) {
    if (++values_ > Save::max_values + 3) throw DamagedSave("it has too many values");
    if (open_.empty()) {
      whole = std::move(value);
    } else if (open_.back().keyed) {
      open_.back().table.back().value = std::move(value);
    } else {
      open_.back().list.push_back(std::move(value));
    }
    return true;
  }

  std::vector<Collection> open_;
  std::size_t values_ = 0;
};

class Writer {
 public:
  std::string text;

  /// Each of a save's own keys has a line.
  void write(const Table& table, int depth) {
    text += '{';
    for (const auto& [key, value] : table) {
      if (&key != &table.front().key) text += ',';
      if (depth == 0) text += "\n  ";
      write_text(key);
      text += ": ";
      write(value, depth + 1);
    }
    text += depth == 0 ? "\n}" : "}";
  }

 private:
  void write(const SaveValue& value, int depth) {
    const SaveValue::Variant& held = value.variant();
    const bool nests = std::holds_alternative<List>(held) || std::holds_alternative<Table>(held);
    if (nests && depth > Save::max_depth)
      refuse("be nested over " + std::to_string(Save::max_depth) + " deep");
    if (++values_ > Save::max_values) refuse("hold over " + std::to_string(Save::max_values) + " values");
    if (const auto* table = std::get_if<Table>(&held)) {
      write(*table, depth);
    } else if (const auto* list = std::get_if<List>(&held)) {
      text += '[';
      for (const SaveValue& each : *list) {
        if (&each != &list->front()) text += ',';
        write(each, depth + 1);
      }
      text += ']';
    } else if (const auto* words = std::get_if<std::string>(&held)) {
      write_text(*words);
    } else if (const auto* number = std::get_if<double>(&held)) {
      if (!std::isfinite(*number)) refuse("hold the number " + to_text(*number));
      text += Json(*number).dump();
    } else if (const auto* integer = std::get_if<std::int64_t>(&held)) {
      text += std::to_string(*integer);
    } else {
      text += value.empty() ? "null" : value.flag() ? "true" : "false";
    }
  }

  void write_text(const std::string& words) {
    try {
      text += Json(words).dump();
    } catch (const Json::type_error&) {
      refuse("hold text that is not UTF-8");
    }
  }

  [[noreturn]] static void refuse(const std::string& what) { throw InvalidArgument("a save cannot " + what); }

  std::size_t values_ = 0;
};

template <class Kind>
const Kind* field(const SaveValue& file, std::string_view name) {
  if (!std::holds_alternative<Table>(file.variant())) return nullptr;
  for (const auto& [key, value] : file.table()) {
    if (key == name) return std::get_if<Kind>(&value.variant());
  }
  return nullptr;
}

}  // namespace

Table parse_save(std::string_view text, const std::string& path) {
  Reader reader;
  Json::sax_parse(text.begin(), text.end(), &reader);
  const auto* version = field<std::int64_t>(reader.whole, "kagari_save");
  if (version != nullptr && *version > format_version) {
    throw Error("cannot read " + path + ": it is a save of format " + std::to_string(*version) +
                ", from a later Kagari");
  }
  const auto* data = field<Table>(reader.whole, "data");
  if (version == nullptr || data == nullptr) throw DamagedSave(R"(it lacks "kagari_save" or "data")");
  return *data;
}

std::string write_save(const Table& data) {
  Writer writer;
  writer.text = R"({"kagari_save": )" + std::to_string(format_version) + R"(, "data": )";
  writer.write(data, 0);
  writer.text += "}\n";
  if (writer.text.size() > Save::max_bytes)
    throw InvalidArgument("a save cannot have over " + std::to_string(Save::max_bytes) + " bytes");
  return std::move(writer.text);
}

}  // namespace kagari::platform
