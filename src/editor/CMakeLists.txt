kagari_module(editor)
target_link_libraries(kagari_editor PRIVATE PkgConfig::IMGUI)
