/* Windows looks for the DLLs that an extension needs beside ruby.exe, not beside the extension. So this one, which
 * needs none, is required first: it loads the engine from its own folder, and with it the libraries there. */
#include <wchar.h>
#include <windows.h>

extern IMAGE_DOS_HEADER __ImageBase;

__declspec(dllexport) void Init_kagari_loader(void) {
  static const wchar_t engine[] = L"libkagari.dll";
  static wchar_t path[32768 + sizeof engine];
  GetModuleFileNameW((HMODULE)&__ImageBase, path, 32768);
  wcscpy(wcsrchr(path, L'\\') + 1, engine);
  LoadLibraryExW(path, NULL, LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR | LOAD_LIBRARY_SEARCH_SYSTEM32);
}
