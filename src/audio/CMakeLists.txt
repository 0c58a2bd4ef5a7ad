kagari_module(audio)
pkg_check_modules(SOUND_LIBRARIES REQUIRED IMPORTED_TARGET
  sdl2 sndfile libmpg123 ogg vorbisfile opusfile flac fluidsynth>=2.2)
target_link_libraries(kagari_audio PRIVATE PkgConfig::SOUND_LIBRARIES)

pkg_check_modules(ALSA alsa)
if(ALSA_FOUND)
  target_link_libraries(kagari_audio PRIVATE asound)
  set_source_files_properties(device.cpp PROPERTIES COMPILE_DEFINITIONS KAGARI_ALSA)
endif()
