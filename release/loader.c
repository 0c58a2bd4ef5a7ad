/* Windows looks for the DLLs that an extension needs beside ruby.exe, not beside the extension. So this one, which
 * needs none, is required first: it loads the engine from its own folder, and with it the libraries there. */
#include <wchar.h>
#include <windows.h>

extern IMAGE_DOS_HEADER __ImageBase;

/* Wine keeps handlers of its own in a list on the thread's stack, and goes by their addresses. From a Fiber whose
 * stack lies above that one, it would take every C++ exception for unhandled. Windows has no such list. */
static LONG CALLBACK drop_handlers_of_other_stacks(EXCEPTION_POINTERS* exception) {
  const DWORD thrown_by_gcc = 0x20474343;
  NT_TIB* const thread = (NT_TIB*)NtCurrentTeb();
  if (exception->ExceptionRecord->ExceptionCode == thrown_by_gcc && (void*)thread->ExceptionList < thread->StackLimit)
    thread->ExceptionList = (void*)-1;
  return EXCEPTION_CONTINUE_SEARCH;
}

__declspec(dllexport) void Init_kagari_loader(void) {
  static const wchar_t engine[] = L"libkagari.dll";
  static wchar_t path[32768 + sizeof engine];
  GetModuleFileNameW((HMODULE)&__ImageBase, path, 32768);
  wcscpy(wcsrchr(path, L'\\') + 1, engine);
  LoadLibraryExW(path, NULL, LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR | LOAD_LIBRARY_SEARCH_SYSTEM32);
  if (GetProcAddress(GetModuleHandleW(L"ntdll.dll"), "wine_get_version"))
    AddVectoredExceptionHandler(1, drop_handlers_of_other_stacks);
}
