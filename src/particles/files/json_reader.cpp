#include <nlohmann/json.hpp>

#include <iterator>
#include <utility>

#include "particles/files/json.hpp"

namespace kagari::particles {
namespace {

using Json = nlohmann::json;
using Kind = Value::Kind;

// The parser tells no positions, so the text counts the lines as it is read.
struct LineCount {
  int line = 1;
  int of_last_token = 1;  ///< A number is only known to have ended once the next character has been read.
};

struct CountingIterator {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  const char* at;
  LineCount* count;

  reference operator*() const { return *at; }
  CountingIterator& operator++() {
    if (*at == '\n') ++count->line;
    if (static_cast<unsigned char>(*at) > ' ') count->of_last_token = count->line;
    ++at;
    return *this;
  }
  bool operator==(const CountingIterator& other) const { return at == other.at; }
};

std::optional<Value> range_end_in(std::string_view text) {
  if (const std::optional<double> number = number_in(text)) return Value::of_number(*number);
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  if (const std::optional<Color> color = color_in(text.substr(0, text.find_last_not_of(' ') + 1)))
    return Value::of_color(*color);
  return std::nullopt;
}

Value value_of_text(std::string text, int line) {
  // What is left when one end of a range is deleted.
  if (const std::optional<double> number = number_in(text)) return Value::of_number(*number);
  const std::size_t dots = text.find("..");
  if (dots == std::string::npos) return Value::of_text(std::move(text));
  std::optional<Value> first = range_end_in(std::string_view(text).substr(0, dots));
  // Ruby's three dots mean the same, and "1...5" must not be read as 1 to .5.
  const std::size_t after = text.compare(dots, 3, "...") == 0 ? dots + 3 : dots + 2;
  std::optional<Value> last = range_end_in(std::string_view(text).substr(after));
  if (!first || !last) return Value::of_text(std::move(text));
  first->line = last->line = line;
  return Value::of_range(std::move(*first), std::move(*last));
}

class Builder : public nlohmann::json_sax<Json> {
 public:
  explicit Builder(const LineCount& count) : count_(count), open_{Value::of_list({})} {}

  Value take() { return std::move(open_.front().items.front()); }

  bool null() override { return add({}); }
  bool boolean(bool flag) override { return add(Value::of_flag(flag)); }
  bool number_integer(number_integer_t number) override {
    return add(Value::of_number(static_cast<double>(number)));
  }
  bool number_unsigned(number_unsigned_t number) override {
    return add(Value::of_number(static_cast<double>(number)));
  }
  bool number_float(number_float_t number, const string_t& /*text*/) override {
    return add(Value::of_number(number));
  }
  bool string(string_t& text) override { return add(value_of_text(std::move(text), line())); }
  bool binary(binary_t& /*bytes*/) override { return add({}); }
  bool start_object(std::size_t /*size*/) override { return open(Value::empty_table()); }
  bool start_array(std::size_t /*size*/) override { return open(Value::of_list({})); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    open_.back().keys.emplace_back(Value::of_text(std::move(name))).line = line();
    return true;
  }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const Json::exception& error) override {
    // The library's message starts with its own code and position, and may end by quoting a whole image.
    std::string reason = error.what();
    const std::size_t dash = reason.find(" - ");
    reason.erase(0, dash == std::string::npos ? reason.find("] ") + 2 : dash + 3);
    throw ParameterError(line(),
                         "this is not valid JSON: " +
                             reason.substr(0, std::min<std::size_t>(reason.find("; last read"), 200)));
  }

 private:
  [[nodiscard]] int line() const { return count_.of_last_token; }

  bool add(Value value) {
    if (++parts_ > Value::max_parts)
      throw ParameterError(line(), "an effect may have only " + std::to_string(Value::max_parts) + " values");
    if (value.line == 0) value.line = line();
    open_.back().items.push_back(std::move(value));
    return true;
  }

  bool open(Value container) {
    if (open_.size() > Value::max_depth)
      throw ParameterError(line(),
                           "an effect may be nested only " + std::to_string(Value::max_depth) + " deep");
    open_.emplace_back(std::move(container)).line = line();
    return true;
  }

  bool close() {
    Value container = std::move(open_.back());
    open_.pop_back();
    return add(std::move(container));
  }

  const LineCount& count_;
  std::vector<Value> open_;
  std::size_t parts_ = 0;
};

}  // namespace

Value from_json(std::string_view text) {
  LineCount count;
  Builder builder(count);
  Json::sax_parse(CountingIterator{text.data(), &count}, CountingIterator{text.data() + text.size(), &count},
                  &builder, Json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
  return builder.take();
}

}  // namespace kagari::particles
