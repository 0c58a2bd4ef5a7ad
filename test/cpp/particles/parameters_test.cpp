#include "kagari/particles/parameters.hpp"

#include <gtest/gtest.h>

#include <locale>

#include "kagari/core/files.hpp"
#include "kagari/particles/effect_def.hpp"

namespace kagari {
namespace {

using Type = EffectParameter::Type;

ParameterValue table_of(std::string_view name, ParameterValue value) {
  ParameterValue table = ParameterValue::empty_table();
  table.add(std::string(name).c_str(), std::move(value));
  return table;
}

TEST(Parameters, TheRangesInTheTableAreThoseThatAreEnforced) {
  int checked = 0;
  for (const EffectParameter& each : effect_parameters()) {
    if (each.type != Type::whole_number && each.type != Type::number && each.type != Type::range &&
        each.type != Type::curve)
      continue;
    const auto with = [&](double number) {
      return effect_with(table_of(each.name, ParameterValue::of_number(number)));
    };
    EXPECT_EQ(parameter_of(with(each.most), each.name).number, each.most) << each.name;
    EXPECT_THROW(with(each.most + 1), ParameterError) << each.name;
    EXPECT_THROW(with(each.least - 1), ParameterError) << each.name;
    ++checked;
  }
  EXPECT_GT(checked, 30);
}

TEST(Parameters, EachHasHelpAndARowInTheGuide) {
  const std::string guide = read_file("docs/effects.md", 1 << 20);
  const Effect plain(EffectDef{});
  for (const EffectParameter& each : effect_parameters()) {
    EXPECT_TRUE(each.help.ends_with('.')) << each.name;
    EXPECT_NE(guide.find("\n| `" + std::string(each.name) + "` | "), std::string::npos) << each.name;
    EXPECT_EQ(parameter_of(plain, each.name).is(ParameterValue::Kind::nothing), each.optional) << each.name;
  }
}

TEST(Parameters, EveryPresetIsMadeAgainFromItsTable) {
  for (const std::string& name : Effect::preset_names())
    EXPECT_TRUE(effect_with(parameters_of(Effect::preset(name))) == Effect::preset(name)) << name;
}

TEST(Parameters, NothingRestoresADefault) {
  EXPECT_TRUE(effect_with(Effect({.life = 5, .z = 2}), table_of("life", {})) == Effect({.z = 2}));
}

TEST(Parameters, AMalformedValueIsRefused) {
  EXPECT_THROW((void)effect_with(ParameterValue::of_number(1)), ParameterError);
  EXPECT_THROW((void)effect_with(table_of("life", {.kind = ParameterValue::Kind::range})), ParameterError);
  EXPECT_THROW((void)effect_with({.kind = ParameterValue::Kind::table, .keys = {{}}}), ParameterError);
}

TEST(Parameters, NumbersInTextIgnoreTheLocale) {
  struct Comma : std::numpunct<char> {
    [[nodiscard]] char do_decimal_point() const override { return ','; }
  };
  const std::locale before = std::locale::global({std::locale::classic(), new Comma});
  const Effect effect = Effect::parse(R"({"kagari_effect": 1, "speed": " +0.5 .. 2.5e0"})");
  std::locale::global(before);
  EXPECT_TRUE(effect == Effect({.speed = {0.5F, 2.5F}}));
}

}  // namespace
}  // namespace kagari
