kagari_module(render)

target_link_libraries(kagari_render PRIVATE PkgConfig::Highway)
