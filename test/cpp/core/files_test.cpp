#include "kagari/core/files.hpp"

#include <gtest/gtest.h>

#include <filesystem>
#include <random>

#include "kagari/core/error.hpp"

namespace kagari {
namespace {

namespace fs = std::filesystem;

class Files : public testing::Test {
 protected:
  void SetUp() override { fs::create_directory(folder); }
  void TearDown() override { fs::remove_all(folder); }

  fs::path folder = fs::temp_directory_path() / ("kagari-" + std::to_string(std::random_device()()));
  std::string path = (folder / "save.txt").string();
};

TEST_F(Files, AnUnfinishedWriteLeavesTheEarlierFileAndNothingElse) {
  write_file(path, "earlier");
  AtomicFile(path).write("later");
  EXPECT_EQ(read_file(path, 100), "earlier");
  EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 1);
}

TEST_F(Files, AFinishedWriteReplacesTheFile) {
  write_file(path, "earlier");
  write_file(path, "later");
  EXPECT_EQ(read_file(path, 100), "later");
}

TEST_F(Files, RefusesAMissingFileAFolderAndAFilePastTheLimit) {
  EXPECT_THROW(static_cast<void>(read_file(path, 100)), Error);
  EXPECT_THROW(static_cast<void>(read_file(folder.string(), 100'000)), Error);
  EXPECT_THROW(write_file(folder.string(), "text"), Error);
  write_file(path, "four");
  EXPECT_THROW(static_cast<void>(read_file(path, 3)), Error);
}

}  // namespace
}  // namespace kagari
