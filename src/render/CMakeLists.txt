kagari_module(render)

pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET GLOBAL sdl2>=2.0.18)
target_compile_definitions(kagari_render PRIVATE SDL_MAIN_HANDLED)
target_link_libraries(kagari_render PRIVATE PkgConfig::Highway PkgConfig::SDL2)

option(KAGARI_OPENGL "Build the GPU device" ON)

if(KAGARI_OPENGL)
  if(NOT EMSCRIPTEN)
    pkg_check_modules(Epoxy REQUIRED IMPORTED_TARGET GLOBAL epoxy)
    target_link_libraries(kagari_render PRIVATE PkgConfig::Epoxy)
  endif()
  set_source_files_properties(device.cpp PROPERTIES COMPILE_DEFINITIONS KAGARI_OPENGL)
else()
  get_target_property(sources kagari_render SOURCES)
  list(FILTER sources EXCLUDE REGEX "/gl/[^/]+$")
  set_target_properties(kagari_render PROPERTIES SOURCES "${sources}")
endif()
