kagari_module(levels)

find_package(nlohmann_json 3.10 REQUIRED)
pkg_check_modules(MapFiles REQUIRED IMPORTED_TARGET GLOBAL pugixml libzstd)
target_include_directories(kagari_levels SYSTEM PRIVATE
  $<TARGET_PROPERTY:nlohmann_json::nlohmann_json,INTERFACE_INCLUDE_DIRECTORIES>)
target_link_libraries(kagari_levels PRIVATE PkgConfig::MapFiles)
