// Each dialog is another program, given its text as separate arguments: no shell or script ever reads it.
#if !defined(_WIN32) && !defined(__EMSCRIPTEN__)

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <thread>

#include "kagari/core/error.hpp"
#include "kagari/platform/file_dialog.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): macOS does not declare it

namespace kagari {
namespace {

using Command = std::vector<std::string>;

/// A program whose output we collect. It does not outlive this object.
class Child {
 public:
  explicit Child(Command command) {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw Error("cannot show a file dialog: too many open files");
    output_ = ends[0];
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    fcntl(output_, F_SETFL, O_NONBLOCK);

    std::vector<char*> arguments;
    for (std::string& word : command) arguments.push_back(word.data());
    arguments.push_back(nullptr);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    if (posix_spawnp(&id_, arguments[0], &actions, nullptr, arguments.data(), environ) != 0) id_ = 0;
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
  }

  ~Child() {
    close(output_);
    if (!started() || waitpid(id_, nullptr, WNOHANG) != 0) return;
    kill(id_, SIGKILL);
    waitpid(id_, nullptr, 0);
  }

  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  [[nodiscard]] bool started() const { return id_ != 0; }

  /// Appends what the program has written. False once it will write no more.
  bool read_into(std::string& text) const {
    std::array<char, 4096> buffer{};
    const ssize_t count = read(output_, buffer.data(), buffer.size());
    if (count > 0) text.append(buffer.data(), static_cast<std::size_t>(count));
    return count > 0 || (count < 0 && (errno == EAGAIN || errno == EINTR));
  }

 private:
  pid_t id_ = 0;
  int output_ = -1;
};

/// Absolute, so that it cannot be taken for an option.
std::string start_of(const FileDialog& dialog) {
  std::error_code ignored;
  return std::filesystem::absolute(dialog.start_folder.empty() ? "." : dialog.start_folder, ignored) / "";
}

#ifdef __APPLE__

std::vector<Command> commands_for(const FileDialog& dialog) {
  const std::string chooser = dialog.kind == FileDialog::Kind::open   ? "choose file"
                              : dialog.kind == FileDialog::Kind::save ? "choose file name"
                                                                      : "choose folder";
  const std::string script = "POSIX path of (" + chooser +
                             " with prompt (item 2 of argv) default location (POSIX file (item 1 of argv)))";
  return {{"osascript", "-e", "on run argv", "-e", script, "-e", "end run", start_of(dialog), dialog.title}};
}

#else

std::string blank_out(std::string text, std::string_view characters) {
  std::replace_if(
      text.begin(), text.end(), [&](char each) { return characters.find(each) != std::string_view::npos; },
      ' ');
  return text;
}

/// On Windows "*.*" matches every file, with or without a dot.
std::string spaced_patterns(const FileFilter& filter) {
  return filter.patterns == "*.*" ? "*" : blank_out(filter.patterns, ";|()\n");
}

Command zenity_command(const FileDialog& dialog) {
  Command command{"zenity", "--file-selection", "--title=" + dialog.title, "--filename=" + start_of(dialog)};
  if (dialog.kind == FileDialog::Kind::save) command.insert(command.end(), {"--save", "--confirm-overwrite"});
  if (dialog.kind == FileDialog::Kind::folder) command.emplace_back("--directory");
  for (const FileFilter& filter : dialog.filters) {
    command.push_back("--file-filter=" + blank_out(filter.label, "|") + " | " + spaced_patterns(filter));
  }
  return command;
}

Command kdialog_command(const FileDialog& dialog) {
  const char* action = dialog.kind == FileDialog::Kind::open   ? "--getopenfilename"
                       : dialog.kind == FileDialog::Kind::save ? "--getsavefilename"
                                                               : "--getexistingdirectory";
  std::string filters;
  for (const FileFilter& filter : dialog.filters) {
    filters +=
        (filters.empty() ? "" : "\n") + blank_out(filter.label, "|\n") + " (" + spaced_patterns(filter) + ")";
  }
  return {"kdialog", "--title=" + dialog.title, action, "--", start_of(dialog), filters};
}

std::vector<Command> commands_for(const FileDialog& dialog) {
  if (std::getenv("KDE_FULL_SESSION") != nullptr) return {kdialog_command(dialog), zenity_command(dialog)};
  return {zenity_command(dialog), kdialog_command(dialog)};
}

#endif

}  // namespace

std::optional<std::string> ask_for_path(const FileDialog& dialog, const std::function<void()>& pause) {
  for (const Command& command : commands_for(dialog)) {
    const Child child(command);
    if (!child.started()) continue;
    std::string path;
    while (child.read_into(path))
      pause ? pause() : std::this_thread::sleep_for(std::chrono::milliseconds(20));
    if (path.ends_with('\n')) path.pop_back();
    return path.empty() ? std::nullopt : std::optional(path);
  }
  throw Error("cannot show a file dialog: install zenity or kdialog (sudo apt install zenity)");
}

}  // namespace kagari

#endif
