// The effect editor as a page. Its one argument is its language: en or ja.
#include <kagari/editor/editor.hpp>
#include <kagari/kagari.hpp>
#include <string_view>

int main(int count, char** words) {
  const bool japanese = count > 1 && std::string_view(words[1]) == "ja";
  kagari::Window window({.title = "kagari edit", .width = 1280, .height = 720, .fills = true});
  kagari::Editor editor(window, {.japanese = japanese, .drafts_folder = "/home/player/drafts"});
  window.run([&] {
    if (!editor.frame()) window.close();
  });
}
