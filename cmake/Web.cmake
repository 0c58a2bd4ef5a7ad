# What a program for the browser is compiled and linked with. It runs in the page of `kagari pack --web`.
set(KAGARI_WEB_COMPILE -msimd128 -fwasm-exceptions)
# Above -O1, the linker takes minutes, and then renames the functions that the page supplies.
set(KAGARI_WEB_LINK
  -O1 -fwasm-exceptions -sSUPPORT_LONGJMP=wasm -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sASSERTIONS=0
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINVOKE_RUN=0 -sFORCE_FILESYSTEM -sEXPORT_EXCEPTION_HANDLING_HELPERS
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB -sSTACK_SIZE=2MB
  -sEXPORTED_FUNCTIONS=_main,_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=FS,ENV,HEAPU8,HEAP32,HEAPF32,UTF8ToString,stringToNewUTF8,stackSave,stackRestore
  -Wl,--wrap=emscripten_thread_sleep,--compress-relocations,--strip-debug)
