kagari_module(particles)

find_package(nlohmann_json 3.10 REQUIRED)
pkg_check_modules(EffectFiles REQUIRED IMPORTED_TARGET GLOBAL pugixml)
target_include_directories(kagari_particles SYSTEM PRIVATE
  $<TARGET_PROPERTY:nlohmann_json::nlohmann_json,INTERFACE_INCLUDE_DIRECTORIES>)
target_link_libraries(kagari_particles PRIVATE PkgConfig::Highway PkgConfig::EffectFiles)

# The presets are ordinary effect files, compiled in as text.
file(GLOB preset_files CONFIGURE_DEPENDS presets/*.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${preset_files})
set(presets "")
foreach(preset_file IN LISTS preset_files)
  get_filename_component(name ${preset_file} NAME_WE)
  file(READ ${preset_file} json)
  string(APPEND presets "{\"${name}\", R\"json(${json})json\"},\n")
endforeach()
file(CONFIGURE OUTPUT presets.inc CONTENT "${presets}" @ONLY)
set_source_files_properties(presets.cpp PROPERTIES INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR})
