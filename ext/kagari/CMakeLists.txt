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

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(kagari_native MODULE ${sources})
add_dependencies(kagari_native kagari_layers)
target_include_directories(kagari_native PRIVATE ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src)
target_include_directories(kagari_native SYSTEM PRIVATE ${ruby_headers} ${ruby_arch_headers})
target_link_libraries(kagari_native PRIVATE kagari)
set_target_properties(kagari_native PROPERTIES
  PREFIX "" SUFFIX .${ruby_suffix} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/ruby/${ruby_abi})

if(APPLE)
  target_link_options(kagari_native PRIVATE -undefined dynamic_lookup)
elseif(WIN32)
  ruby_config(ruby_library_folder libdir)
  ruby_config(ruby_library LIBRUBY)
  target_link_libraries(kagari_native PRIVATE ${ruby_library_folder}/${ruby_library})
endif()
