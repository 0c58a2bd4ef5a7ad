# libepoxy as a static library. Its own build, with Meson, would export it from the engine on Windows.
cmake_minimum_required(VERSION 3.22)
project(epoxy LANGUAGES C)
find_program(PYTHON python3 REQUIRED)

if(WIN32)
  set(interfaces gl wgl)
  set(settings "#define ENABLE_EGL 0\n#define ENABLE_GLX 0\n")
else()
  set(interfaces gl glx egl)
  set(settings "#define ENABLE_EGL 1\n#define ENABLE_GLX 1\n#define ENABLE_X11 1\n")
endif()
file(CONFIGURE OUTPUT config.h CONTENT "${settings}")

add_library(epoxy STATIC ${SOURCE}/src/dispatch_common.c)
target_include_directories(epoxy PRIVATE ${SOURCE}/include ${SOURCE}/src ${PROJECT_BINARY_DIR})
target_compile_definitions(epoxy PRIVATE _GNU_SOURCE)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/epoxy)
foreach(name IN LISTS interfaces)
  add_custom_command(OUTPUT epoxy/${name}_generated.h epoxy/${name}_generated_dispatch.c
    COMMAND ${PYTHON} ${SOURCE}/src/gen_dispatch.py --header --source --outputdir=epoxy ${SOURCE}/registry/${name}.xml)
  target_sources(epoxy PRIVATE ${PROJECT_BINARY_DIR}/epoxy/${name}_generated_dispatch.c)
  if(NOT name STREQUAL gl)
    target_sources(epoxy PRIVATE ${SOURCE}/src/dispatch_${name}.c)
  endif()
  install(FILES ${SOURCE}/include/epoxy/${name}.h ${PROJECT_BINARY_DIR}/epoxy/${name}_generated.h
          DESTINATION include/epoxy)
endforeach()
install(FILES ${SOURCE}/include/epoxy/common.h DESTINATION include/epoxy)
install(TARGETS epoxy)

set(MODULE epoxy)
set(LIBRARY epoxy)
include(${CMAKE_CURRENT_LIST_DIR}/../PkgConfigFile.cmake)
