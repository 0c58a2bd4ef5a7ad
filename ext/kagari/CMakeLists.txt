find_program(KAGARI_RUBY ruby REQUIRED DOC "The Ruby to build the extension for")

function(ruby_config variable key)
  execute_process(COMMAND ${KAGARI_RUBY} -e "print RbConfig::CONFIG['${key}']"
                  OUTPUT_VARIABLE value COMMAND_ERROR_IS_FATAL ANY)
  set(${variable} "${value}" PARENT_SCOPE)
endfunction()

ruby_config(ruby_headers rubyhdrdir)
ruby_config(ruby_arch_headers rubyarchhdrdir)
ruby_config(ruby_abi ruby_version)
ruby_config(ruby_suffix DLEXT)

function(ruby_extension name)
  add_library(${name} MODULE ${ARGN})
  add_dependencies(${name} kagari_layers)
  target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src)
  target_include_directories(${name} SYSTEM PRIVATE ${ruby_headers} ${ruby_arch_headers})
  set_target_properties(${name} PROPERTIES
    PREFIX "" SUFFIX .${ruby_suffix} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/ruby/${ruby_abi})
  if(APPLE)
    target_link_options(${name} PRIVATE -undefined dynamic_lookup)
  elseif(WIN32)
    ruby_config(ruby_library_folder libdir)
    ruby_config(ruby_library LIBRUBY)
    target_link_libraries(${name} PRIVATE ${ruby_library_folder}/${ruby_library})
  endif()
endfunction()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
file(GLOB physics_sources CONFIGURE_DEPENDS physics/*.cpp)
list(REMOVE_ITEM sources ${physics_sources})

ruby_extension(kagari_native ${sources})
target_link_libraries(kagari_native PRIVATE kagari)

# Only `require 'chipmunk'` loads this one.
find_path(CHIPMUNK_HEADERS chipmunk/chipmunk.h REQUIRED)
find_library(CHIPMUNK_LIBRARY chipmunk REQUIRED)
ruby_extension(kagari_chipmunk ${physics_sources} ruby/calls.cpp ruby/stack.cpp ruby/values.cpp)
target_include_directories(kagari_chipmunk SYSTEM PRIVATE ${CHIPMUNK_HEADERS})
target_link_libraries(kagari_chipmunk PRIVATE kagari_core ${CHIPMUNK_LIBRARY})
