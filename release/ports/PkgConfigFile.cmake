# Installs the pkg-config file of a port, from MODULE, LIBRARY, VERSION, REQUIRES and FLAGS.
list(JOIN REQUIRES " " requires)
file(CONFIGURE OUTPUT ${MODULE}.pc CONTENT [[
Name: @MODULE@
Description: @MODULE@
Version: @VERSION@
Requires: @requires@
Libs: -L@CMAKE_INSTALL_PREFIX@/lib -l@LIBRARY@
Cflags: -I@CMAKE_INSTALL_PREFIX@/include @FLAGS@
]] @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/${MODULE}.pc DESTINATION lib/pkgconfig)
