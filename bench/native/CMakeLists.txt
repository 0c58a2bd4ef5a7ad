pkg_check_modules(BenchPeers REQUIRED IMPORTED_TARGET pixman-1 sdl2 epoxy)
kagari_programs(bench/native bench PkgConfig::BenchPeers)
