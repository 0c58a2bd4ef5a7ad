kagari_module(render)

target_link_libraries(kagari_render PRIVATE PkgConfig::Highway)

# The OpenGL renderer gets its context from EGL, which macOS and Windows do not have.
if(APPLE OR WIN32)
  set(has_egl OFF)
else()
  set(has_egl ON)
endif()
option(KAGARI_OPENGL "Build the OpenGL renderer" ${has_egl})

if(KAGARI_OPENGL)
  pkg_check_modules(Epoxy REQUIRED IMPORTED_TARGET GLOBAL epoxy)
  target_link_libraries(kagari_render PRIVATE PkgConfig::Epoxy ${CMAKE_DL_LIBS})
  set_source_files_properties(renderer.cpp PROPERTIES COMPILE_DEFINITIONS KAGARI_OPENGL)
else()
  get_target_property(sources kagari_render SOURCES)
  list(FILTER sources EXCLUDE REGEX "/gl/[^/]+$")
  set_target_properties(kagari_render PROPERTIES SOURCES "${sources}")
endif()
