kagari_module(platform)

pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET GLOBAL sdl2>=2.0.18)
find_package(GIF 5 REQUIRED)
target_compile_definitions(kagari_platform PRIVATE SDL_MAIN_HANDLED)
target_link_libraries(kagari_platform PRIVATE PkgConfig::SDL2 GIF::GIF)
if(WIN32)
  target_link_libraries(kagari_platform PRIVATE comdlg32 ole32 shell32)
endif()
