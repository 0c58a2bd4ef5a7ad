# The compiled part of a prebuilt gem: the engine as one shared library, and the binding for each Ruby.
# RUBY_SDKS is a folder with one folder for each of RUBIES: its headers, and on Windows its import library.
# With QUICK, only what draws is optimised.
cmake_minimum_required(VERSION 3.22)
project(KagariRelease LANGUAGES C CXX)

set(KAGARI_BUILD_RUBY OFF)
set(KAGARI_BUILD_EXAMPLES OFF)
add_subdirectory(.. kagari EXCLUDE_FROM_ALL)
include(../cmake/Compiler.cmake)
include(../cmake/Extensions.cmake)
include(../cmake/Layers.cmake)
set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)

# Not <chrono> or <filesystem>: their templates would be instantiated anew for every file, which doubles its time.
set(standard_headers algorithm array cmath functional map memory numbers optional set span string string_view
    unordered_map unordered_set variant vector)
list(TRANSFORM standard_headers REPLACE ".+" "<\\0>")

# Ruby loads libraries globally, so a graphics driver would otherwise take our C++ library for its own.
set(link_options -s LINKER:--gc-sections LINKER:--version-script=${PROJECT_SOURCE_DIR}/exports.map)

# Static libraries need each other in more ways than their pkg-config files put in order.
string(REPLACE <LINK_LIBRARIES> "-Wl,--start-group <LINK_LIBRARIES> -Wl,--end-group"
       CMAKE_CXX_CREATE_SHARED_LIBRARY "${CMAKE_CXX_CREATE_SHARED_LIBRARY}")

add_library(engine SHARED)
set_target_properties(engine PROPERTIES OUTPUT_NAME kagari)
target_include_directories(engine INTERFACE ../include)
target_link_libraries(engine PRIVATE kagari)
target_link_options(engine PRIVATE ${link_options} LINKER:--exclude-libs,ALL)
foreach(module IN LISTS KAGARI_LAYERS)
  target_sources(engine PRIVATE $<TARGET_OBJECTS:kagari_${module}>)
  set_target_properties(kagari_${module} PROPERTIES CXX_VISIBILITY_PRESET default)
  target_compile_options(kagari_${module} PRIVATE -fno-semantic-interposition)
  target_precompile_headers(kagari_${module} PRIVATE ${standard_headers})
  if(QUICK)
    target_compile_options(kagari_${module} PRIVATE -O$<IN_LIST:${module},core$<SEMICOLON>render>)
  elseif(module MATCHES "hlsl|editor")  # No frame waits for these.
    target_compile_options(kagari_${module} PRIVATE -O1)
  endif()
endforeach()
install(TARGETS engine RUNTIME DESTINATION native LIBRARY DESTINATION native)

if(WIN32)
  target_link_options(engine PRIVATE LINKER:--export-all-symbols)
  # FLAC's pkg-config file does not say that it is a static library.
  set_source_files_properties(../src/audio/decoders/flac.cpp TARGET_DIRECTORY kagari_audio
                              PROPERTIES COMPILE_DEFINITIONS FLAC__NO_DLL)
  add_library(kagari_loader MODULE loader.c)
  set_target_properties(kagari_loader PROPERTIES PREFIX "" SUFFIX .so)
  target_link_options(kagari_loader PRIVATE -s)
  install(TARGETS kagari_loader DESTINATION native)
else()
  # An exception crosses from the engine to a binding, and aborts unless both have the one unwinder: the system's.
  foreach(kind EXE SHARED MODULE)
    string(REPLACE -static-libgcc "" CMAKE_${kind}_LINKER_FLAGS "${CMAKE_${kind}_LINKER_FLAGS}")
  endforeach()
  # SDL_syswm.h wants this machine's Xlib.h, for its types alone.
  set_source_files_properties(../src/platform/display.cpp TARGET_DIRECTORY kagari_platform
                              PROPERTIES COMPILE_OPTIONS "-idirafter;/usr/include")
  target_link_options(engine PRIVATE LINKER:-Bsymbolic-functions LINKER:--no-undefined)
endif()

foreach(ruby IN LISTS RUBIES)
  file(GLOB import_library ${RUBY_SDKS}/${ruby}/*.dll.a)
  kagari_extensions(targets SUFFIX _${ruby} FOLDER ${PROJECT_BINARY_DIR}/${ruby} FILE_TYPE so
                    HEADERS ${RUBY_SDKS}/${ruby} RUBY_LIBRARY ${import_library} ENGINE engine CORE engine)
  foreach(target IN LISTS targets)
    target_compile_options(${target} PRIVATE $<$<BOOL:${QUICK}>:-O0>)
    target_link_options(${target} PRIVATE ${link_options})
  endforeach()
  set_target_properties(${targets} PROPERTIES DEFINE_SYMBOL "")  # Or they could not share headers.
  target_precompile_headers(kagari_native_${ruby} PRIVATE ${standard_headers} <ruby.h>)
  target_precompile_headers(kagari_chipmunk_${ruby} REUSE_FROM kagari_native_${ruby})
  target_sources(kagari_chipmunk_${ruby} PRIVATE chipmunk_message.cpp)
  target_link_options(kagari_chipmunk_${ruby} PRIVATE LINKER:--wrap=cpMessage)
  install(TARGETS ${targets} DESTINATION native/${ruby})
endforeach()

add_executable(frame_hashes EXCLUDE_FROM_ALL ../test/portability/frame_hashes.cpp)
target_link_libraries(frame_hashes PRIVATE engine)
target_link_options(frame_hashes PRIVATE -s LINKER:--allow-shlib-undefined)
