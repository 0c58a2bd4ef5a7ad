kagari_module(image)

pkg_check_modules(SDL2_image REQUIRED IMPORTED_TARGET GLOBAL SDL2_image)
pkg_check_modules(libpng REQUIRED IMPORTED_TARGET GLOBAL libpng)
pkg_check_modules(libtiff REQUIRED IMPORTED_TARGET GLOBAL libtiff-4)
target_link_libraries(kagari_image PRIVATE PkgConfig::SDL2_image PkgConfig::libpng PkgConfig::libtiff)
