kagari_module(text)
pkg_check_modules(FONT_LIBRARIES REQUIRED IMPORTED_TARGET freetype2 fontconfig libutf8proc)
target_link_libraries(kagari_text PRIVATE PkgConfig::FONT_LIBRARIES)
target_compile_options(kagari_text PRIVATE -ftree-vectorize)
