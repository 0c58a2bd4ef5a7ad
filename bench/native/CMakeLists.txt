pkg_check_modules(BenchPeers REQUIRED IMPORTED_TARGET pixman-1 sdl2)
include_directories(${PROJECT_SOURCE_DIR}/src)
kagari_programs(bench/native bench PkgConfig::BenchPeers)
if(NOT TARGET kagari_editor)
  set_target_properties(bench_editor PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

find_library(CHIPMUNK_LIBRARY chipmunk REQUIRED)
target_link_libraries(bench_rope_drape PRIVATE ${CHIPMUNK_LIBRARY})
