kagari_module(particles)

target_link_libraries(kagari_particles PRIVATE PkgConfig::Highway)
