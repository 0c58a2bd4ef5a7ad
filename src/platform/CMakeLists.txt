kagari_module(platform)

pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET GLOBAL sdl2>=2.0.18)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
find_package(GIF 5 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
target_include_directories(kagari_platform SYSTEM PRIVATE
  $<TARGET_PROPERTY:nlohmann_json::nlohmann_json,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_definitions(kagari_platform PRIVATE SDL_MAIN_HANDLED)
target_link_libraries(kagari_platform PRIVATE PkgConfig::SDL2 PkgConfig::UTF8PROC GIF::GIF)
if(WIN32)
  target_link_libraries(kagari_platform PRIVATE comdlg32 ole32 shell32)
endif()
