#ifdef _WIN32

#include <windows.h>
// These two need windows.h first.
#include <commdlg.h>
#include <shlobj.h>

#include <filesystem>

#include "kagari/platform/file_dialog.hpp"

namespace kagari {
namespace {

constexpr DWORD longest_path = 32768;

std::wstring wide(const std::string& text) {
  return std::filesystem::path(std::u8string(text.begin(), text.end())).wstring();
}

std::string narrow(const wchar_t* text) {
  const std::u8string utf8 = std::filesystem::path(text).u8string();
  return {utf8.begin(), utf8.end()};
}

bool ask_for_file(const FileDialog& dialog, std::wstring& path) {
  std::wstring filters;
  for (const FileFilter& filter : dialog.filters)
    filters += wide(filter.label) + L'\0' + wide(filter.patterns) + L'\0';
  const std::wstring title = wide(dialog.title);
  const std::wstring start = wide(dialog.start_folder);
  const bool saving = dialog.kind == FileDialog::Kind::save;

  OPENFILENAMEW request{};
  request.lStructSize = sizeof request;
  request.hwndOwner = GetActiveWindow();
  request.lpstrFilter = filters.empty() ? nullptr : filters.c_str();
  request.lpstrFile = path.data();
  request.nMaxFile = longest_path;
  request.lpstrInitialDir = start.empty() ? nullptr : start.c_str();
  request.lpstrTitle = title.c_str();
  request.Flags = OFN_NOCHANGEDIR | (saving ? OFN_OVERWRITEPROMPT : OFN_FILEMUSTEXIST);
  return (saving ? GetSaveFileNameW(&request) : GetOpenFileNameW(&request)) != FALSE;
}

int CALLBACK select_start_folder(HWND window, UINT message, LPARAM /*unused*/, LPARAM start) {
  if (message == BFFM_INITIALIZED) SendMessageW(window, BFFM_SETSELECTIONW, TRUE, start);
  return 0;
}

bool ask_for_folder(const FileDialog& dialog, std::wstring& path) {
  const std::wstring title = wide(dialog.title);
  const std::wstring start = wide(dialog.start_folder);
  BROWSEINFOW request{};
  request.hwndOwner = GetActiveWindow();
  request.lpszTitle = title.c_str();
  request.ulFlags = BIF_RETURNONLYFSDIRS;
  request.lpfn = select_start_folder;
  request.lParam = reinterpret_cast<LPARAM>(start.c_str());
  const auto chosen = SHBrowseForFolderW(&request);
  const bool found = chosen != nullptr && SHGetPathFromIDListW(chosen, path.data()) != FALSE;
  CoTaskMemFree(chosen);
  return found;
}

}  // namespace

// Windows runs the message loop itself while its dialogs are open, so there is no need to pause.
std::optional<std::string> ask_for_path(const FileDialog& dialog, const std::function<void()>& /*pause*/) {
  std::wstring path(longest_path, L'\0');
  const bool chosen =
      dialog.kind == FileDialog::Kind::folder ? ask_for_folder(dialog, path) : ask_for_file(dialog, path);
  return chosen ? std::optional(narrow(path.c_str())) : std::nullopt;
}

}  // namespace kagari

#endif
