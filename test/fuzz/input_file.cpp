// Any text is either refused, or is an input file that plays and that survives being written and read again.
#include "kagari/platform/input_file.hpp"

#include <cstdlib>

#include "kagari/core/error.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  kagari::InputFile file;
  try {
    file = kagari::InputFile::parse({reinterpret_cast<const char*>(data), size});
  } catch (const kagari::Error&) {
    return 0;
  }
  if (kagari::InputFile::parse(file.to_text()) != file) std::abort();
  kagari::Input input;
  for (const kagari::TimedInputEvent& timed : file.events) input.sample({&timed.event, 1});
  return 0;
}
