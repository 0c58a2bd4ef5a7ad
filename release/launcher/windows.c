/* Runs the game that lies beside this program, on the Ruby that lies there too. It has no console. */
#include <stdlib.h>
#include <wchar.h>
#include <windows.h>

#include "run_ruby.h"

enum { longest_path = 32768 };

static HMODULE ruby;
static wchar_t self[longest_path];
static wchar_t text[longest_path];

void* ruby_function(const char* name) { return (void*)GetProcAddress(ruby, name); }

static int fail(const wchar_t* message) {
  MessageBoxW(NULL, message, wcsrchr(self, L'\\') + 1, MB_ICONERROR);
  return 1;
}

static HMODULE load_ruby(void) {
  WIN32_FIND_DATAW found;
  const HANDLE search = FindFirstFileW(L"runtime\\bin\\*ruby*.dll", &found);
  if (search == INVALID_HANDLE_VALUE) return NULL;

  FindClose(search);
  GetFullPathNameW(L"runtime\\bin\\", longest_path - MAX_PATH, text, NULL);
  return LoadLibraryExW(wcscat(text, found.cFileName), NULL, LOAD_WITH_ALTERED_SEARCH_PATH);
}

int WINAPI wWinMain(HINSTANCE instance, HINSTANCE previous, wchar_t* arguments, int show) {
  (void)instance, (void)previous, (void)arguments, (void)show;
  GetCurrentDirectoryW(longest_path, text);
  _wputenv_s(L"KAGARI_START_FOLDER", text);
  _wputenv_s(L"RUBYLIB", L"");

  GetModuleFileNameW(NULL, self, longest_path);
  wcsrchr(wcscpy(text, self), L'\\')[1] = L'\0';
  const int ready = SetCurrentDirectoryW(text) && (ruby = load_ruby()) && SetCurrentDirectoryW(L"game-files");
  const int status = ready ? run_ruby("..\\runtime\\options.txt", 0, NULL) : -1;
  if (status == -1) return fail(L"" NOT_UNZIPPED);

  /* An error that the engine could not show, since it is the engine that did not load. */
  if (GetEnvironmentVariableW(L"KAGARI_UNSHOWN_ERROR", text, longest_path) != 0) fail(text);
  return status;
}
