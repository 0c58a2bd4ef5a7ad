# `cmake --install`: the headers, the static libraries, and a package for find_package(Kagari).
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Kagari)

# The targets that stand for system libraries here mean nothing to another project, and their names could
# clash with its own. Once installed, each module links Kagari::Libraries in their place.
foreach(module IN LISTS KAGARI_MODULES)
  if(TARGET kagari_${module})
    get_target_property(links kagari_${module} INTERFACE_LINK_LIBRARIES)
    list(TRANSFORM links REPLACE "^.*[A-Za-z]::[A-Za-z].*$" "$<BUILD_INTERFACE:\\0>")
    list(APPEND links "$<INSTALL_INTERFACE:$<LINK_ONLY:Kagari::Libraries>>")
    set_target_properties(kagari_${module} PROPERTIES INTERFACE_LINK_LIBRARIES "${links}" EXPORT_NAME ${module})
    install(TARGETS kagari_${module} EXPORT Kagari)
  endif()
endforeach()

# Inline functions in the headers have to round as the library does.
target_compile_options(kagari INTERFACE $<INSTALL_INTERFACE:-ffp-contract=off>)
set_target_properties(kagari PROPERTIES EXPORT_NAME Kagari)
install(TARGETS kagari EXPORT Kagari)
install(EXPORT Kagari NAMESPACE Kagari:: FILE KagariTargets.cmake DESTINATION ${package_folder})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/kagari DESTINATION include)

file(STRINGS ${PROJECT_SOURCE_DIR}/packages.txt system_modules REGEX " build +module:")
list(TRANSFORM system_modules REPLACE ".* module:([^ ]+) .*" "\\1")
if(TARGET kagari_editor)
  list(APPEND system_modules imgui)
endif()
configure_file(${CMAKE_CURRENT_LIST_DIR}/KagariConfig.cmake.in KagariConfig.cmake @ONLY)
write_basic_package_version_file(KagariConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/KagariConfig.cmake ${PROJECT_BINARY_DIR}/KagariConfigVersion.cmake
        DESTINATION ${package_folder})
