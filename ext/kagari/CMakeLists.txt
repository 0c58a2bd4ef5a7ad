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

if(WIN32)
  ruby_config(ruby_library_folder libdir)
  ruby_config(ruby_library LIBRUBY)
  set(ruby_library ${ruby_library_folder}/${ruby_library})
endif()

include(${PROJECT_SOURCE_DIR}/cmake/Extensions.cmake)
kagari_extensions(extensions FOLDER ${PROJECT_BINARY_DIR}/ruby/${ruby_abi} FILE_TYPE ${ruby_suffix}
                  HEADERS ${ruby_headers} ${ruby_arch_headers} RUBY_LIBRARY ${ruby_library}
                  ENGINE kagari CORE kagari_core)
