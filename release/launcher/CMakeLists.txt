# The program that `kagari pack` names after a game. Its icon and manifest are added when it is packed.
cmake_minimum_required(VERSION 3.22)
project(launcher C)

if(WIN32)
  add_executable(launcher WIN32 run_ruby.c windows.c)
  # The stack that Linux gives, so that a game may recurse as deeply on both.
  target_link_options(launcher PRIVATE -municode LINKER:--stack,0x800000)
else()
  add_executable(launcher run_ruby.c linux.c)
  target_link_libraries(launcher PRIVATE ${CMAKE_DL_LIBS} -pthread)
endif()
target_compile_options(launcher PRIVATE -Wall -Wextra)
install(TARGETS launcher DESTINATION .)
