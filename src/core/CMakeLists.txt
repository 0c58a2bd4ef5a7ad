kagari_module(core)

find_package(Threads REQUIRED)
pkg_check_modules(Highway REQUIRED IMPORTED_TARGET GLOBAL libhwy>=1.0)
pkg_check_modules(Zlib REQUIRED IMPORTED_TARGET GLOBAL zlib)
target_link_libraries(kagari_core PUBLIC Threads::Threads PRIVATE PkgConfig::Highway PkgConfig::Zlib)
if(APPLE)
  target_link_libraries(kagari_core PRIVATE iconv)
endif()
