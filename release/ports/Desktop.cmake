# Lets a Linux build see this machine's X11, Wayland and sound servers, after its own, older C library.
# Their libraries want a newer C library than that, which does not matter: only their names are taken.
list(GET CMAKE_FIND_ROOT_PATH 1 sysroot)
list(APPEND CMAKE_FIND_ROOT_PATH /)
set(CMAKE_LIBRARY_ARCHITECTURE x86_64-linux-gnu)
string(APPEND CMAKE_C_FLAGS_INIT " -isystem ${sysroot}/usr/include"
                                 " -idirafter /usr/include -idirafter /usr/include/x86_64-linux-gnu")
set(CMAKE_EXE_LINKER_FLAGS_INIT "${CMAKE_EXE_LINKER_FLAGS_INIT} -Wl,--allow-shlib-undefined")
