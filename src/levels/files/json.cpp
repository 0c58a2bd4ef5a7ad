#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

#include "levels/files/node.hpp"

namespace kagari::levels {
namespace {

using Json = nlohmann::json;
using Kind = Node::Kind;

class Builder : public nlohmann::json_sax<Json> {
 public:
  explicit Builder(std::string_view text) : text_(text), open_(1) {}

  Node take() { return std::move(open_.front().items.front()); }

  bool null() override { return add({}); }
  bool boolean(bool flag) override { return add({.kind = Kind::flag, .number = flag ? 1.0 : 0.0}); }
  bool number_integer(number_integer_t number) override { return add_number(static_cast<double>(number)); }
  bool number_unsigned(number_unsigned_t number) override { return add_number(static_cast<double>(number)); }
  bool number_float(number_float_t number, const string_t& /*text*/) override { return add_number(number); }
  bool string(string_t& text) override { return add({.kind = Kind::text, .text = std::move(text)}); }
  bool binary(binary_t& /*bytes*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(Kind::table); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool start_array(std::size_t /*size*/) override {
    const bool holds_cells = key_ == "data" || key_ == "intGridCsv";
    open(Kind::list);
    in_cells_ = holds_cells;
    return true;
  }

  bool key(string_t& key) override {
    key_ = std::move(key);
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const Json::exception& error) override {
    if (text_.starts_with("\xFF\xFE") || text_.starts_with("\xFE\xFF"))
      throw Error("JSON must be in UTF-8, not UTF-16");
    const std::string message = error.what();
    const std::size_t dash = message.find(" - ");
    const std::string reason =
        message.substr(dash == std::string::npos ? message.find("] ") + 2 : dash + 3, 200);
    throw Error("line " + std::to_string(std::ranges::count(text_.substr(0, position), '\n') + 1) +
                ": this is not valid JSON: " + reason.substr(0, reason.find("; last read")));
  }

 private:
  bool add_number(double number) {
    if (!in_cells_ || !(number >= 0 && number < 0x1p32 && number == std::floor(number)))
      return add({.kind = Kind::number, .number = number});
    open_.back().cells.push_back(static_cast<std::uint32_t>(number));
    return true;
  }

  bool add(Node node) {
    if (++count_ > Node::max_count) fail_too_many();
    node.key = std::exchange(key_, {});
    open_.back().items.push_back(std::move(node));
    return true;
  }

  bool open(Kind kind) {
    if (open_.size() > Node::max_depth) fail_too_deep();
    open_.push_back({.kind = kind, .key = std::exchange(key_, {})});
    in_cells_ = false;
    return true;
  }

  bool close() {
    Node node = std::move(open_.back());
    open_.pop_back();
    in_cells_ = false;
    key_ = std::move(node.key);
    return add(std::move(node));
  }

  std::string_view text_;
  std::vector<Node> open_;
  std::string key_;
  std::size_t count_ = 0;
  bool in_cells_ = false;
};

}  // namespace

Node parse_json(std::string_view text) {
  Builder builder(text);
  Json::sax_parse(text.begin(), text.end(), &builder, Json::input_format_t::json, /*strict=*/true,
                  /*ignore_comments=*/true);
  return builder.take();
}

}  // namespace kagari::levels
