// The fonts that Windows has registered. Fontconfig would read every glyph of each before the first frame.
#ifdef _WIN32

#include <windows.h>

#include <algorithm>
#include <iterator>
#include <memory>
#include <set>

#include "core/environment.hpp"
#include "text/font_list.hpp"

namespace kagari::text {
namespace {

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

void add_registered_files(HKEY root, std::set<std::string>& files) {
  HKEY key = nullptr;
  if (RegOpenKeyExW(root, L"Software\\Microsoft\\Windows NT\\CurrentVersion\\Fonts", 0, KEY_READ, &key) != 0)
    return;

  const std::unique_ptr<HKEY__, decltype(&RegCloseKey)> owner(key, RegCloseKey);
  const std::filesystem::path folder = native(path_variable("SystemRoot")) / "Fonts";
  constexpr DWORD room = 16384;  // The longest name that a value can have.
  std::wstring name(room, 0);
  std::wstring file(room, 0);
  for (DWORD index = 0;; ++index) {
    DWORD name_length = room;
    DWORD file_bytes = (room - 1) * sizeof(wchar_t);
    const LSTATUS status = RegEnumValueW(key, index, name.data(), &name_length, nullptr, nullptr,
                                         reinterpret_cast<BYTE*>(file.data()), &file_bytes);
    if (status == ERROR_MORE_DATA) continue;
    if (status != 0) return;

    file[file_bytes / sizeof(wchar_t)] = 0;
    // An absolute path takes the folder's place.
    files.insert(utf8(folder / file.c_str()));
  }
}

void close_stream(FT_Stream stream) {
  UnmapViewOfFile(stream->base);
  delete stream;
}

}  // namespace

std::vector<ListedFace> machine_faces(FT_Library library) {
  std::set<std::string> files;
  for (HKEY root : {HKEY_LOCAL_MACHINE, HKEY_CURRENT_USER}) add_registered_files(root, files);
  std::vector<ListedFace> faces;
  for (const std::string& file : files) std::ranges::move(faces_in(library, file), std::back_inserter(faces));
  return faces;
}

// FreeType's own way takes the path in the ANSI code page, which may not have its letters.
FT_Error open_face(FT_Library library, const std::string& path, FT_Long index, FT_Face* face) {
  HANDLE opened = CreateFileW(native(path).c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_DELETE,
                              nullptr, OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr);
  if (opened == INVALID_HANDLE_VALUE) return FT_Err_Cannot_Open_Resource;

  const Handle file(opened, CloseHandle);
  const Handle mapping(CreateFileMappingW(opened, nullptr, PAGE_READONLY, 0, 0, nullptr), CloseHandle);
  auto stream = std::make_unique<FT_StreamRec>();
  stream->base = static_cast<unsigned char*>(MapViewOfFile(mapping.get(), FILE_MAP_READ, 0, 0, 0));
  if (stream->base == nullptr) return FT_Err_Cannot_Open_Resource;

  stream->size = GetFileSize(opened, nullptr);
  stream->close = close_stream;
  // FreeType closes the stream, whether it fails now or the face is done with later.
  const FT_Open_Args arguments{.flags = FT_OPEN_STREAM, .stream = stream.release()};
  return FT_Open_Face(library, &arguments, index, face);
}

}  // namespace kagari::text

#endif
