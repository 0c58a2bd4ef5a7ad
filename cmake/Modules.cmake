include(${CMAKE_CURRENT_LIST_DIR}/Layers.cmake)
find_package(PkgConfig REQUIRED)

set(wanted ${KAGARI_MODULES})
set(KAGARI_MODULES ${KAGARI_LAYERS})
if(wanted AND NOT KAGARI_BUILD_RUBY)
  foreach(module IN LISTS wanted)
    list(APPEND needed ${module} ${KAGARI_BELOW_${module}})
  endforeach()
  list(JOIN needed "|" pattern)
  list(FILTER KAGARI_MODULES INCLUDE REGEX "^(${pattern})$")
endif()

# Not every system has a package of Dear ImGui, and games do not need it.
pkg_check_modules(IMGUI IMPORTED_TARGET imgui>=1.86)
if(NOT IMGUI_FOUND)
  list(REMOVE_ITEM KAGARI_MODULES editor)
endif()

add_library(kagari INTERFACE)
add_library(Kagari::Kagari ALIAS kagari)

add_custom_target(kagari_layers ALL
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_LIST_DIR}/CheckLayers.cmake
  COMMENT "Checking that dependencies point one way")

# Makes the static library kagari_<name> from every source below the current folder.
function(kagari_module name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(kagari_${name} STATIC ${sources})
  target_compile_features(kagari_${name} PUBLIC cxx_std_20)
  target_include_directories(kagari_${name}
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>
    PRIVATE ${PROJECT_SOURCE_DIR}/src)
  foreach(lower IN LISTS KAGARI_BELOW_${name})
    if(TARGET kagari_${lower})
      target_link_libraries(kagari_${name} PUBLIC kagari_${lower})
    endif()
  endforeach()
  target_link_libraries(kagari INTERFACE kagari_${name})
endfunction()

# Makes the program <prefix>_<name> from each <name>.cpp in a folder, linked with any further arguments.
function(kagari_programs folder prefix)
  file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
  foreach(source IN LISTS sources)
    get_filename_component(name ${source} NAME_WE)
    add_executable(${prefix}_${name} ${source})
    target_link_libraries(${prefix}_${name} PRIVATE kagari ${ARGN})
    set_target_properties(${prefix}_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  endforeach()
endfunction()
