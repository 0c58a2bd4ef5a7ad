// Plays the C++ Firebird with an input file, and writes every frame to standard output as a BMP.
#include <cstdio>

#define FIREBIRD_WITHOUT_MAIN
#include "../../examples/cpp/firebird.cpp"  // NOLINT(bugprone-suspicious-include)

int main(int count, char** arguments) {
  if (count != 2) return 2;
  const InputFile input = InputFile::load(arguments[1]);
  Window window({.headless = true});
  window.replay(input);
  SceneStack stack(window, std::make_shared<Title>());
  while (window.frames_presented() < input.last_frame && stack.tick()) {
    const std::string picture = encode_image(window.screenshot(), ImageFormat::bmp);
    if (std::fwrite(picture.data(), picture.size(), 1, stdout) != 1) return 1;
  }
}
