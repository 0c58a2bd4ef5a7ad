# The compiled part of a prebuilt gem: the engine as one shared library, and the binding for each Ruby.
# RUBY_SDKS is a folder with one folder for each of RUBIES: its headers, and on Windows its import library.
cmake_minimum_required(VERSION 3.22)
project(KagariRelease LANGUAGES C CXX)

set(KAGARI_BUILD_RUBY OFF)
set(KAGARI_BUILD_EXAMPLES OFF)
add_subdirectory(.. kagari EXCLUDE_FROM_ALL)
include(../cmake/Compiler.cmake)
include(../cmake/Extensions.cmake)
include(../cmake/Layers.cmake)
set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)

set(standard_headers algorithm array cmath filesystem functional map memory mutex optional span string
    string_view unordered_map variant vector)
list(TRANSFORM standard_headers REPLACE ".+" "<\\0>")

add_library(engine SHARED)
set_target_properties(engine PROPERTIES OUTPUT_NAME kagari)
target_include_directories(engine INTERFACE ../include)
target_link_libraries(engine PRIVATE kagari)
target_link_options(engine PRIVATE -s LINKER:--exclude-libs,ALL LINKER:--gc-sections)
foreach(module IN LISTS KAGARI_LAYERS)
  target_sources(engine PRIVATE $<TARGET_OBJECTS:kagari_${module}>)
  set_target_properties(kagari_${module} PROPERTIES CXX_VISIBILITY_PRESET default)
  target_compile_options(kagari_${module} PRIVATE -fno-semantic-interposition)
  target_precompile_headers(kagari_${module} PRIVATE ${standard_headers})
endforeach()
# No frame waits for these.
target_compile_options(kagari_hlsl PRIVATE -O1)
target_compile_options(kagari_editor PRIVATE -O1)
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
  # Ruby loads libraries globally, so a graphics driver would otherwise take our C++ library for its own.
  set(exports LINKER:--version-script=${PROJECT_SOURCE_DIR}/exports.map)
  target_link_options(engine PRIVATE ${exports} LINKER:-Bsymbolic-functions LINKER:--no-undefined)
endif()

foreach(ruby IN LISTS RUBIES)
  file(GLOB import_library ${RUBY_SDKS}/${ruby}/*.dll.a)
  kagari_extensions(targets SUFFIX _${ruby} FOLDER ${PROJECT_BINARY_DIR}/${ruby} FILE_TYPE so
                    HEADERS ${RUBY_SDKS}/${ruby} RUBY_LIBRARY ${import_library} ENGINE engine CORE engine)
  foreach(target IN LISTS targets)
    target_precompile_headers(${target} PRIVATE ${standard_headers} <ruby.h>)
    target_link_options(${target} PRIVATE -s ${exports} LINKER:--gc-sections)
  endforeach()
  target_sources(kagari_chipmunk_${ruby} PRIVATE chipmunk_message.cpp)
  target_compile_options(kagari_chipmunk_${ruby} PRIVATE -O1)
  target_link_options(kagari_chipmunk_${ruby} PRIVATE LINKER:--wrap=cpMessage)
  install(TARGETS ${targets} DESTINATION native/${ruby})
endforeach()

add_executable(frame_hashes EXCLUDE_FROM_ALL ../test/portability/frame_hashes.cpp)
target_link_libraries(frame_hashes PRIVATE engine)
target_link_options(frame_hashes PRIVATE -s)
