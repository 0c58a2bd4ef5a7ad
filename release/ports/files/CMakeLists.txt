# Builds a static library from a list of files, as `files` in dependencies.yml describes it.
#   SOURCES, HEADERS   Patterns below SOURCE. A header may be a folder
#   INCLUDES, DEFINES  For compiling it, with any further OPTIONS
#   MODULE, LIBRARY    Its names for pkg-config and for the linker
#   REQUIRES, FLAGS    The pkg-config modules that it uses, and what its users must compile with
cmake_minimum_required(VERSION 3.22)
project(${LIBRARY} LANGUAGES C CXX)

list(TRANSFORM SOURCES PREPEND ${SOURCE}/)
list(TRANSFORM HEADERS PREPEND ${SOURCE}/)
list(TRANSFORM INCLUDES PREPEND ${SOURCE}/)
file(GLOB sources ${SOURCES})
file(GLOB headers ${HEADERS})

add_library(${LIBRARY} STATIC ${sources})
target_include_directories(${LIBRARY} PRIVATE ${INCLUDES})
target_compile_definitions(${LIBRARY} PRIVATE ${DEFINES})
target_compile_options(${LIBRARY} PRIVATE ${OPTIONS})
if(REQUIRES)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(Required REQUIRED IMPORTED_TARGET ${REQUIRES})
  target_link_libraries(${LIBRARY} PRIVATE PkgConfig::Required)
endif()

install(TARGETS ${LIBRARY})
install(CODE "file(INSTALL ${headers} DESTINATION \"${CMAKE_INSTALL_PREFIX}/include\")")
include(${CMAKE_CURRENT_LIST_DIR}/../PkgConfigFile.cmake)
