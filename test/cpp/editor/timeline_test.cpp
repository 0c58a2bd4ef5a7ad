#include "editor/model/timeline.hpp"

#include <gtest/gtest.h>

#include "editor/model/exports.hpp"
#include "editor/model/meter.hpp"
#include "editor/scratch.hpp"
#include "kagari/core/files.hpp"
#include "kagari/image/codec.hpp"

namespace kagari::editor {
namespace {

Image picture_at(Timeline& timeline, int frame) {
  timeline.seek(frame);
  Canvas canvas(200, 200);
  timeline.draw(canvas, {}, 1);
  canvas.render();
  return canvas.image();
}

Image as_a_game_shows(const Effect& effect, const Rehearsal& rehearsal, int frame) {
  World world;
  Emitter emitter = world.emit(effect, {.at = Point(rehearsal.place_at(0)), .seed = Timeline::seed});
  for (int i = 1; i <= frame; ++i) {
    emitter.move_to(rehearsal.place_at(i));
    world.step();
  }
  Canvas canvas(200, 200);
  canvas.view.origin = {-100, -100};
  world.draw(canvas);
  canvas.render();
  return canvas.image();
}

TEST(Timeline, ScrubsBackAndForthToJustWhatAGameShows) {
  for (const std::string& name : Effect::preset_names()) {
    const Layers layers = layers_of(Effect::preset(name));
    const Rehearsal rehearsal{.path = Rehearsal::suiting(layers).path};
    Timeline timeline(layers, rehearsal);
    for (const int frame : {130, 7, 61, 60}) {
      EXPECT_TRUE(
          same_pixels(picture_at(timeline, frame), as_a_game_shows(Effect::preset(name), rehearsal, frame)))
          << name << " at " << frame;
    }
  }
}

TEST(Timeline, ScrubsASwordBetweenItsTwoPointsExactly) {
  const Layers layers = layers_of(Effect::preset("sword"));
  Timeline scrubbed(layers, Rehearsal::suiting(layers));
  Timeline played(layers, Rehearsal::suiting(layers));
  scrubbed.seek(200);
  EXPECT_TRUE(scrubbed.rehearsal().two_points);
  EXPECT_TRUE(same_pixels(picture_at(scrubbed, 68), picture_at(played, 68)));
  EXPECT_FALSE(same_pixels(picture_at(played, 68), Image(200, 200, colors::black)));
}

TEST(Timeline, GoesBackInFewSteps) {
  Timeline timeline(layers_of(Effect::preset("fire")), {});
  timeline.seek(600);
  timeline.seek(449);
  EXPECT_LT(timeline.steps(), 630U);
}

TEST(Timeline, EndsSoonAfterABurstAndFollowsAnEdit) {
  Timeline timeline(layers_of(Effect({.life = 20, .count = 5})), {});
  timeline.seek(600);
  EXPECT_NEAR(timeline.length(), 35, 1);
  timeline.change(layers_of(Effect({.life = 20})), {});
  timeline.seek(100);
  EXPECT_EQ(timeline.length(), Timeline::max_length);
}

TEST(Timeline, CountsEachLayerAndMutingMovesNoOther) {
  const Effect spark({.life = 50, .count = 2});
  const Effect red({.life = 3, .count = 5, .color = colors::red, .on_death = spark});
  Layers layers = layers_of(red + Effect({.count = 7}));
  Timeline timeline(layers, {});
  timeline.seek(10);
  const std::vector<LayerLoad> loads = timeline.loads();
  EXPECT_EQ((std::vector{loads[0].count, loads[1].count, loads[2].count}),
            (std::vector<std::size_t>{0, 10, 7}));

  const Image whole = picture_at(timeline, 10);
  layers[0].muted = true;
  timeline.change(layers, {});
  EXPECT_TRUE(same_pixels(picture_at(timeline, 10), whole));
  layers[2].solo = true;
  timeline.change(layers, {});
  EXPECT_FALSE(same_pixels(picture_at(timeline, 10), whole));
}

TEST(Timeline, LeavesOutWhatWouldStallIt) {
  Timeline many(layers_of(Effect({.life = 600, .rate = 200'000})), {});
  many.seek(600);
  EXPECT_TRUE(many.too_heavy());
  EXPECT_LT(many.steps(), 5U);

  Timeline large(layers_of(Effect({.count = 5000, .size = 100'000})), {});
  EXPECT_EQ(picture_at(large, 1).pixel(100, 100), colors::black);
  EXPECT_TRUE(large.too_heavy());
}

TEST(Timeline, InSlowMotionDrawsBetweenFrames) {
  Timeline timeline(layers_of(Effect({.count = 1, .angle = 0, .speed = 40, .image = "square"})), {});
  timeline.seek(2);
  Canvas canvas(200, 200);
  timeline.draw(canvas, {}, 1, 0.5);
  canvas.render();
  EXPECT_EQ(canvas.image().pixel(160, 100), colors::white);
}

TEST(Meter, TimesEachLayerThatHasParticlesAndLeavesTheTimelineAlone) {
  const Layers layers =
      layers_of(Effect({.count = 300}) + Effect({.count = 1, .delay = 50}) + Effect::preset("lantern"));
  Timeline timeline(layers, Rehearsal::suiting(layers));
  const Image before = picture_at(timeline, 10);
  Meter meter;
  for (int frame = 0; frame < 1'000'000 && meter.milliseconds(layers.size() - 1) == 0; ++frame)
    meter.update(timeline, {});
  EXPECT_GT(meter.milliseconds(0), 0);
  EXPECT_GT(meter.milliseconds(layers.size() - 1), 0);
  EXPECT_EQ(meter.milliseconds(1), 0);
  EXPECT_TRUE(same_pixels(picture_at(timeline, 10), before));
}

TEST(Exports, ASheetHasStraightAlphaAndAGifIsWritten) {
  const Scratch folder;
  const Layers layers = layers_of(Effect({.life = 10,
                                          .count = 1,
                                          .speed = 0,
                                          .image = Image(20, 20, colors::white),
                                          .color = colors::red,
                                          .alpha = 128}));
  const SheetLayout layout = export_sheet(layers, {}, folder / "sheet.png");
  const Image sheet = load_image(folder / "sheet.png");
  EXPECT_EQ(sheet.width(), layout.columns * layout.cell_width);
  EXPECT_EQ(layout.frames, 9);
  EXPECT_EQ(sheet.pixel(0, 0), colors::clear);
  const Color middle = sheet.pixel(layout.cell_width / 2, layout.cell_height / 2);
  EXPECT_NEAR(middle.alpha(), 128, 1);
  EXPECT_NEAR(middle.red(), 255, 2);
  EXPECT_EQ(middle.blue(), 0);

  export_gif(layers, {}, colors::blue, folder / "a.gif");
  EXPECT_EQ(load_image(folder / "a.gif").pixel(0, 0), colors::blue);
}

TEST(Exports, TheCppCodeHoldsTheEffect) {
  const std::string code = cpp_code(Effect::preset("fireworks"), "2 Big-Bang");
  const std::string start = "const kagari::Effect big_bang_effect = kagari::Effect::parse(R\"json(";
  ASSERT_TRUE(code.starts_with(start));
  const std::string json = code.substr(start.size(), code.find(")json\"") - start.size());
  EXPECT_TRUE(Effect::parse(json) == Effect::preset("fireworks"));
}

}  // namespace
}  // namespace kagari::editor
