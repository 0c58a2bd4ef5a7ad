# The runtime for browsers: Ruby, the binding and the engine as one WebAssembly module.
#   RUBY_PREFIX, RUBY_PARTS   Where Ruby is installed, and the archives of its extensions and encodings
#   SPILL                     The compiler's flag for code that holds Ruby's objects
#   EMXX                      Emscripten's own compiler, which links
cmake_minimum_required(VERSION 3.22)
project(KagariWeb LANGUAGES C CXX)

set(KAGARI_BUILD_RUBY OFF)
set(KAGARI_BUILD_EXAMPLES OFF)
add_subdirectory(../.. kagari)
include(../../cmake/Compiler.cmake)
include(../../cmake/Layers.cmake)
set(CMAKE_CXX_LINK_EXECUTABLE "${EMXX} <LINK_FLAGS> <OBJECTS> -o <TARGET> <LINK_LIBRARIES>")

set(standard_headers algorithm array cmath filesystem functional map memory mutex optional span string
    string_view unordered_map variant vector)
list(TRANSFORM standard_headers REPLACE ".+" "<\\0>")
foreach(module IN LISTS KAGARI_LAYERS)
  target_precompile_headers(kagari_${module} PRIVATE ${standard_headers})
endforeach()
# Every player downloads these, and no frame waits long for them.
foreach(module editor hlsl levels platform scene)
  target_compile_options(kagari_${module} PRIVATE -Os)
endforeach()

# The package for games in C++ brings its libraries, since no system has them for Emscripten.
file(GLOB libraries ${CMAKE_PREFIX_PATH}/lib/*.a)
install(FILES ${libraries} DESTINATION lib/kagari)

file(GLOB ruby_headers ${RUBY_PREFIX}/include/ruby-* ${RUBY_PREFIX}/include/ruby-*/wasm32-*)
file(GLOB ruby_objects ${RUBY_PARTS}/*.o)
file(GLOB ruby_archives ${RUBY_PARTS}/*.a ${RUBY_PREFIX}/lib/libruby-static.a)
file(GLOB_RECURSE binding_sources CONFIGURE_DEPENDS ../../ext/kagari/*.cpp)
list(FILTER binding_sources EXCLUDE REGEX "/ext/kagari/(editor|physics)/")
file(GLOB chipmunk_sources CONFIGURE_DEPENDS ../../ext/kagari/physics/*.cpp)
foreach(name calls stack values)
  list(APPEND chipmunk_sources ../../ext/kagari/ruby/${name}.cpp)
endforeach()

add_library(holds_objects INTERFACE)
target_include_directories(holds_objects INTERFACE ../../include ../../ext/kagari)
target_include_directories(holds_objects SYSTEM INTERFACE ${ruby_headers} ${CMAKE_PREFIX_PATH}/include)
target_compile_options(holds_objects INTERFACE ${SPILL} -Os -Wno-unused-parameter)

add_library(binding OBJECT ${binding_sources} ../chipmunk_message.cpp)
target_precompile_headers(binding PRIVATE ${standard_headers} <ruby.h>)
target_link_libraries(binding PUBLIC holds_objects)

# Elsewhere this is a library apart, with its own copy of some files. Here a namespace keeps them apart.
add_library(chipmunk_binding OBJECT ${chipmunk_sources})
target_compile_definitions(chipmunk_binding PRIVATE rb=rb_chipmunk)
target_precompile_headers(chipmunk_binding PRIVATE ${standard_headers} <ruby.h>)
target_link_libraries(chipmunk_binding PUBLIC holds_objects)

add_executable(game main.c ${ruby_objects})
set_target_properties(game PROPERTIES SUFFIX .js LINKER_LANGUAGE CXX)
target_link_libraries(game PRIVATE binding chipmunk_binding kagari ${ruby_archives} chipmunk yaml z)
target_link_directories(game PRIVATE ${CMAKE_PREFIX_PATH}/lib)
target_link_options(game PRIVATE LINKER:--wrap=cpMessage,--wrap=clock_nanosleep)

# A program apart, for the site, so that no game downloads it.
add_executable(editor ../../site/editor.cpp)
set_target_properties(editor PROPERTIES SUFFIX .js)
target_link_libraries(editor PRIVATE kagari)
