#pragma once

#include <string>

namespace kagari {

/// Names a folder that ships with the program, for machines that have no fonts or no sound font: the files of
/// its `fonts` folder join the machine's, and MIDI falls back on its `sound-font.sf2`. Call it before either
/// is first used.
void set_bundle_folder(const std::string& path);

/// Empty where there is none.
[[nodiscard]] const std::string& bundle_folder();

}  // namespace kagari
