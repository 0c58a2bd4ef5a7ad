pkg_check_modules(BenchPeers REQUIRED IMPORTED_TARGET pixman-1 sdl2)
include_directories(${PROJECT_SOURCE_DIR}/src)
kagari_programs(bench/native bench PkgConfig::BenchPeers)
