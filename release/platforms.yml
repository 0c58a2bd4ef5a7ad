# What bin/release builds for. The keys are RubyGems' names.
#   toolchain   Packages of conda-forge, whose programs start with `triplet`.
#   system      CMake's name for it.
#   flags       For everything that is compiled, and `link` for everything that is linked.

x64-mingw-ucrt:
  system: Windows
  triplet: x86_64-w64-mingw32
  toolchain: [gxx_impl_win-64=15.2.0]
  # GCC spills AVX registers to a stack that Windows aligns to 16 bytes only.
  flags: -Wa,-muse-unaligned-vector-move
  link: -static-libgcc -static-libstdc++

x86_64-linux-gnu:
  system: Linux
  triplet: x86_64-conda-linux-gnu
  toolchain: [gxx_impl_linux-64=14.3.0, sysroot_linux-64=2.28]
  flags: -fPIC -ffunction-sections -fdata-sections
  link: -static-libgcc -static-libstdc++
