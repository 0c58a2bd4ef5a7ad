#include "editor/model/document.hpp"

#include <gtest/gtest.h>

#include "editor/model/chain_sketch.hpp"
#include "editor/model/draft.hpp"
#include "editor/model/words.hpp"
#include "editor/scratch.hpp"
#include "kagari/core/files.hpp"

namespace kagari::editor {
namespace {

using Type = EffectParameter::Type;

Document preset(const std::string& name) { return {Effect::preset(name), {name + ".json"}}; }

class RandomEdits {
 public:
  explicit RandomEdits(unsigned seed) : random_(seed) {}

  std::size_t below(std::size_t count) { return random_() % count; }
  std::string preset_name() { return names_[below(names_.size())]; }

  std::string apply(Document& document) {
    document.select(below(document.layers().size()));
    const std::size_t at = document.selected();
    const EffectParameter& parameter = effect_parameters()[below(effect_parameters().size())];
    if (below(3) > 0 && parameter.type != Type::effect && parameter.type != Type::effects)
      return document.set(parameter.name, value_for(parameter));
    const Effect other = Effect::preset(preset_name());
    return document.edit([&](Layers& layers) {
      switch (below(7)) {
        case 0:
          return add_layers(layers, other);
        case 1:
          return add_sub_emitter(layers, at, triggers()[below(triggers().size())], other);
        case 2:
          return duplicate_layer(layers, at);
        case 3:
          return move_layer(layers, at, below(2) == 0 ? -1 : 1);
        case 4:
          layers[at].muted = !layers[at].muted;
          return at;
        default:
          return remove_layer(layers, at);
      }
    });
  }

 private:
  Value value_for(const EffectParameter& parameter) {
    const auto number = [&] {
      return std::clamp(static_cast<double>(below(20001)) / 997 - 5, parameter.least, parameter.most);
    };
    const auto color = [&] { return Value::of_color({static_cast<std::uint32_t>(random_())}); };
    const Easing ease = Easing::all()[below(Easing::all().size())];
    if (below(8) == 0) return {};
    switch (parameter.type) {
      case Type::flag:
        return Value::of_flag(below(2) == 0);
      case Type::whole_number:
        return Value::of_number(std::ceil(number()));
      case Type::number:
        return Value::of_number(number());
      case Type::range:
        return spread_of(number(), number());
      case Type::curve:
      case Type::gravity:
        return curve_of({{0, spread_of(number(), number())}, {0.37, Value::of_number(number()), ease}});
      case Type::color:
        return curve_of({{0.1, Value::of_list({color(), color()})}, {1, color(), ease}});
      case Type::image:
        return Value::of_image(Image(3, 2, typical_color(color())));
      default:
        return parameter_of(layers_of(Effect::preset(preset_name())).back().effect, parameter.name);
    }
  }

  std::mt19937 random_;
  std::vector<std::string> names_ = Effect::preset_names();
};

TEST(Document, AnySeriesOfEditsSavesLoadsAndUndoesExactly) {
  const Scratch folder;
  std::size_t steps = 0;
  for (unsigned seed = 0; seed < 12; ++seed) {
    SCOPED_TRACE(seed);
    RandomEdits edits(seed);
    Document document = preset(edits.preset_name());
    std::vector<Layers> past{document.layers()};
    for (int i = 0; i < 25; ++i) {
      const bool refused = !edits.apply(document).empty();
      if (document.layers() == past.back()) continue;
      ASSERT_FALSE(refused);
      past.push_back(document.layers());

      document.save_as(folder / "effect.json");
      const Document loaded = Document::open(folder / "effect.json");
      ASSERT_EQ(loaded.effect().to_json(), document.effect().to_json());
      Layers saved = document.layers();
      for (Layer& layer : saved) layer.muted = false;
      ASSERT_TRUE(loaded.layers() == saved);
    }
    for (std::size_t i = past.size() - 1; i > 0; --i) {
      document.undo();
      ASSERT_TRUE(document.layers() == past[i - 1] && document.effect() == effect_of(past[i - 1]));
      ASSERT_LT(document.selected(), document.layers().size());
    }
    EXPECT_FALSE(document.can_undo());
    for (std::size_t i = 1; i < past.size(); ++i) {
      document.redo();
      ASSERT_TRUE(document.layers() == past[i]);
    }
    EXPECT_FALSE(document.modified());
    steps += past.size();
  }
  EXPECT_GT(steps, 200U);
}

TEST(Document, EveryPresetComesBackWholeFromItsTree) {
  for (const std::string& name : Effect::preset_names())
    EXPECT_TRUE(effect_of(preset(name).layers()) == Effect::preset(name)) << name;
}

TEST(Document, OneDragIsOneStep) {
  Document document = preset("sparks");
  for (const double size : {20, 21, 22}) document.set("size", Value::of_number(size));
  document.end_gesture();
  document.set("size", Value::of_number(30));
  document.undo();
  EXPECT_EQ(parameter_of(document.effect(), "size").number, 22);
  document.undo();
  EXPECT_FALSE(document.modified() || document.can_undo());
}

TEST(Document, ARefusedEditSaysWhyAndChangesNothing) {
  Document document = preset("sparks");
  EXPECT_NE(document.set("friction", Value::of_number(2)).find("friction must be from 0 to 1"),
            std::string::npos);
  EXPECT_FALSE(document.modified() || document.can_undo());
}

TEST(Document, AMovedLayerTakesItsSubEmittersAlong) {
  Layers layers = layers_of(Effect::preset("fireworks") + Effect::preset("sparks"));
  EXPECT_EQ(move_layer(layers, 0, 1), 1U);
  EXPECT_TRUE(effect_of(layers) == Effect::preset("sparks") + Effect::preset("fireworks"));
}

TEST(Document, AnOutsideChangeIsNeverOverwrittenUnasked) {
  const Scratch folder;
  Document document = preset("sparks");
  document.save_as(folder / "a.json");
  document.set("size", Value::of_number(40));
  const Effect ours = document.effect();
  Effect::preset("smoke").save(folder / "a.json");

  EXPECT_FALSE(document.save());
  EXPECT_TRUE(Effect::load(folder / "a.json") == Effect::preset("smoke"));
  document.reload();
  EXPECT_TRUE(document.effect() == Effect::preset("smoke"));
  document.undo();
  EXPECT_TRUE(document.save());
  EXPECT_TRUE(Effect::load(folder / "a.json") == ours);
}

TEST(Document, ADamagedFileGivesItsLineAndLeavesTheDocumentAlone) {
  const Scratch folder;
  Document document = preset("sparks");
  document.save_as(folder / "a.json");
  write_file(folder / "a.json", "{\"kagari_effect\": 1,\n\"life\": 3,\n\"speed\": true}");
  try {
    document.reload();
    FAIL();
  } catch (const Error& error) {
    EXPECT_NE(std::string(error.what()).find("a.json:3: speed"), std::string::npos) << error.what();
  }
  EXPECT_TRUE(document.effect() == Effect::preset("sparks"));
  EXPECT_FALSE(document.save());
}

TEST(Draft, BringsBackUnsavedWorkAndStillKnowsOfOutsideChanges) {
  const Scratch folder;
  Document document = preset("fire");
  document.save_as(folder / "fire.json");
  document.set("size", Value::of_number(40));
  Draft draft(folder / "drafts");
  draft.keep(document);

  Document recovered = Draft::left_in(folder / "drafts").at(0).recover().value();
  EXPECT_TRUE(recovered.effect() == document.effect() && recovered.modified());
  EXPECT_FALSE(recovered.changed_outside());
  Effect::preset("smoke").save(folder / "fire.json");
  EXPECT_FALSE(recovered.save());

  document.undo();
  draft.keep(document);
  EXPECT_TRUE(Draft::left_in(folder / "drafts").empty());
}

TEST(Words, EveryParameterAndPresetHasItsJapanese) {
  for (const EffectParameter& each : effect_parameters()) {
    EXPECT_NE(label_of(each.name, true), label_of(each.name, false));
    EXPECT_NE(help_of(each, true), help_of(each, false)) << each.name;
    EXPECT_TRUE(each.unit.empty() || unit_name(each.unit, true) != label_of(each.unit, false)) << each.unit;
  }
  for (const std::string& name : Effect::preset_names())
    EXPECT_NE(label_of(name, true), label_of(name, false));
}

TEST(ChainSketch, ComesBackFromItsTextUnlessThatIsDamaged) {
  ChainSketch sketch;
  sketch.keys.push_back({sketch.angles(), 12, Easing::named("out_bounce")});
  sketch.resize(9);
  sketch.links[3] = {.length = 12.5, .angle = -7, .stiffness = 0.25};
  sketch.motion = ChainSketch::Motion::keys;
  const std::string text = sketch.to_text();
  EXPECT_EQ(ChainSketch::from_text(text).value().ruby_code(), sketch.ruby_code());
  EXPECT_FALSE(ChainSketch::from_text(text.substr(0, text.size() / 2)));
}

}  // namespace
}  // namespace kagari::editor
