kagari_module(audio)
pkg_check_modules(SOUND_LIBRARIES REQUIRED IMPORTED_TARGET
  sdl2 sndfile libmpg123 ogg vorbisfile opusfile flac fluidsynth>=2.2)
target_link_libraries(kagari_audio PRIVATE PkgConfig::SOUND_LIBRARIES)
