# Makes the extensions for one Ruby, and sets `result` to their targets, whose names end in SUFFIX.
#   FOLDER, FILE_TYPE        Where they are written, and their file name extension
#   HEADERS, RUBY_LIBRARY    That Ruby's. Only Windows links to its library
#   ENGINE, CORE             The targets that give the whole engine, and its lowest module
function(kagari_extensions result)
  cmake_parse_arguments(PARSE_ARGV 1 the "" "SUFFIX;FOLDER;FILE_TYPE;RUBY_LIBRARY;ENGINE;CORE" "HEADERS")
  cmake_path(SET root NORMALIZE ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../ext/kagari)
  file(GLOB_RECURSE native_sources CONFIGURE_DEPENDS ${root}/*.cpp)
  file(GLOB chipmunk_sources CONFIGURE_DEPENDS ${root}/physics/*.cpp)
  list(REMOVE_ITEM native_sources ${chipmunk_sources})
  if(NOT TARGET kagari_editor)
    list(REMOVE_ITEM native_sources ${root}/editor/editor.cpp)
  endif()
  list(APPEND chipmunk_sources ${root}/ruby/calls.cpp ${root}/ruby/stack.cpp ${root}/ruby/values.cpp)

  foreach(name native chipmunk)
    set(target kagari_${name}${the_SUFFIX})
    list(APPEND made ${target})
    add_library(${target} MODULE ${${name}_sources})
    add_dependencies(${target} kagari_layers)
    target_include_directories(${target} PRIVATE ${root})
    target_include_directories(${target} SYSTEM PRIVATE ${the_HEADERS})
    target_link_libraries(${target} PRIVATE ${the_RUBY_LIBRARY})
    set_target_properties(${target} PROPERTIES
      PREFIX "" OUTPUT_NAME kagari_${name} SUFFIX .${the_FILE_TYPE} LIBRARY_OUTPUT_DIRECTORY ${the_FOLDER})
    if(APPLE)
      target_link_options(${target} PRIVATE -undefined dynamic_lookup)
    elseif(WIN32)
      target_compile_definitions(${target} PRIVATE NOGDI NOMINMAX WIN32_LEAN_AND_MEAN)
      file(CONFIGURE OUTPUT kagari_${name}.def CONTENT "EXPORTS\nInit_kagari_${name}\n")
      target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/kagari_${name}.def)
    endif()
  endforeach()
  target_link_libraries(kagari_native${the_SUFFIX} PRIVATE ${the_ENGINE})

  # Only `require 'chipmunk'` loads this one.
  find_path(CHIPMUNK_HEADERS chipmunk/chipmunk.h REQUIRED)
  find_library(CHIPMUNK_LIBRARY chipmunk REQUIRED)
  target_include_directories(kagari_chipmunk${the_SUFFIX} SYSTEM PRIVATE ${CHIPMUNK_HEADERS})
  target_link_libraries(kagari_chipmunk${the_SUFFIX} PRIVATE ${the_CORE} ${CHIPMUNK_LIBRARY})
  set(${result} ${made} PARENT_SCOPE)
endfunction()
