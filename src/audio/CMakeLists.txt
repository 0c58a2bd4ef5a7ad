kagari_module(audio)
pkg_check_modules(SOUND_LIBRARIES REQUIRED IMPORTED_TARGET sndfile sdl2)
target_link_libraries(kagari_audio PRIVATE PkgConfig::SOUND_LIBRARIES)

# FluidSynth is loaded for the first MIDI file: linking it would slow the start of every program.
pkg_check_modules(FLUIDSYNTH REQUIRED fluidsynth>=2.2)
target_include_directories(kagari_audio SYSTEM PRIVATE ${FLUIDSYNTH_INCLUDE_DIRS})
if(WIN32)
  set(fluidsynth_library libfluidsynth-3.dll)
elseif(APPLE)
  set(fluidsynth_library ${FLUIDSYNTH_LIBDIR}/libfluidsynth.3.dylib)
else()
  set(fluidsynth_library libfluidsynth.so.3)
endif()
set_source_files_properties(synthesizer.cpp PROPERTIES
  COMPILE_DEFINITIONS KAGARI_FLUIDSYNTH="${fluidsynth_library}")
