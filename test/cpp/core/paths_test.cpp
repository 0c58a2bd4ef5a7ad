#include "kagari/core/paths.hpp"

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <random>

#include "core/folder_index.hpp"

namespace kagari {
namespace {

namespace fs = std::filesystem;

class Paths : public testing::Test {
 protected:
  void SetUp() override {
    fs::create_directory(folder);
    make("Probe");
    if (fs::exists(folder / "probe")) GTEST_SKIP() << "this file system ignores letter case";
  }
  void TearDown() override { fs::remove_all(folder); }

  [[nodiscard]] std::string at(const std::string& name) const { return (folder / name).string(); }
  void make(const std::string& name) const { const std::ofstream file(folder / name); }

  fs::path folder = fs::temp_directory_path() / ("kagari-" + std::to_string(std::random_device()()));
};

TEST_F(Paths, AFolderThatKeepsChangingIsListedOnce) {
  EXPECT_EQ(entries_named(folder.string(), "PROBE"), std::vector<std::string>{"Probe"});
  const std::size_t scans = folder_scan_count();
  for (int i = 0; i < 200; ++i) {
    const std::string number = std::to_string(i);
    EXPECT_TRUE(entries_named(folder.string(), "slot" + number).empty());
    make("Slot" + number);
    EXPECT_EQ(resolve_path(at("SLOT" + number)), at("Slot" + number));
    fs::rename(at("Slot" + number), at("sloT" + number));
    EXPECT_EQ(resolve_path(at("SLOT" + number)), at("sloT" + number));
  }
  EXPECT_EQ(folder_scan_count(), scans);
}

TEST_F(Paths, AFolderThatIsMadeAgainIsNotTheOldOne) {
  for (const char* name : {"One", "Two", "Three"}) {
    fs::create_directory(folder / "save");
    make(std::string("save/") + name);
    EXPECT_EQ(resolve_path(at(std::string("save/") + name + ".")), at(std::string("save/") + name));
    fs::remove_all(folder / "save");
  }
}

TEST_F(Paths, MoreChangesThanTheSystemQueuesAreNotLost) {
  EXPECT_EQ(resolve_path(at("last")), at("last"));
  for (int i = 0; i < 9000; ++i)
    fs::rename(at(i % 2 == 0 ? "Probe" : "other"), at(i % 2 == 0 ? "other" : "Probe"));
  make("Last");
  EXPECT_EQ(resolve_path(at("last")), at("Last"));
}

TEST_F(Paths, OnlyInAGamesFolderDoesADestinationTakeAnotherFilesName) {
  fs::create_directory(folder / "gems");
  make("gems/Probe");
  EXPECT_EQ(resolve_destination(at("probe")), at("probe"));
  set_game_folders({.folders = {folder.string()}, .libraries = {at("gems")}});
  EXPECT_EQ(resolve_destination(at("probe")), at("Probe"));
  EXPECT_EQ(resolve_destination(at("gems/probe")), at("gems/probe"));
}

}  // namespace
}  // namespace kagari
