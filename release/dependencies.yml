# Everything of other people's that a prebuilt gem holds. docs/install.md says how bin/release uses this.
#
# Each key is the name of a Debian source package. They are built in this order.
#   suite       The Debian release that it is taken from: trixie, unless named.
#   needs       What has to be built before it. A new version of one of those builds it again.
#   notices     Files of the source that ship with it, beside debian/copyright.
#   shared      It is a library of its own, which a user can replace. Everything under the LGPL is.
#   optimize    The compiler's flag: -O1, unless a game waits for this library.
#   only        The platforms that use it, where not all do.
#   links       Further names for what it installs, where its pkg-config file expects them.
# and one way to build it:
#   cmake       Options for its CMakeLists.txt, or for the one in `folder`, or for release/ports/`port`.
#   configure   Options for its configure script, and then the `make` commands.
#   files       What to compile, where it has no build that suits: see release/ports/files.
# What is under a platform's name is added for that platform. In values, {source}, {prefix}, {ports}
# and {baseruby} stand for paths.

zlib:
  optimize: -O2
  files:
    module: zlib
    library: z
    sources: [adler32.c, compress.c, crc32.c, deflate.c, gz*.c, inf*.c, trees.c, uncompr.c, zutil.c]
    headers: [zlib.h, zconf.h]
    defines: [HAVE_UNISTD_H]

libzstd:
  notices: [LICENSE]
  files:
    module: libzstd
    library: zstd
    sources: [lib/common/*.c, lib/compress/*.c, lib/decompress/*.c]
    headers: [lib/zstd.h, lib/zstd_errors.h]
    # Only libtiff names the compressor, and nothing calls it: this keeps it small.
    defines: [ZSTD_DISABLE_ASM, ZSTD_NO_INLINE, ZSTD_NO_TRACE, DYNAMIC_BMI2=0]

# Ruby, for `kagari pack` and for the tests

libyaml:
  files:
    module: yaml-0.1
    library: yaml
    sources: [src/*.c]
    includes: [include]
    headers: [include/yaml.h]
    defines: [YAML_DECLARE_STATIC, YAML_VERSION_MAJOR=0, YAML_VERSION_MINOR=2, YAML_VERSION_PATCH=5,
              YAML_VERSION_STRING="0.2.5"]
    flags: -DYAML_DECLARE_STATIC

libffi:
  autoreconf: true
  configure: [--disable-shared, --with-pic, --disable-docs, --disable-multi-os-directory,
              --disable-dependency-tracking]
  make: [install]

ruby3.3:
  needs: [zlib, libyaml, libffi]
  notices: [COPYING, BSDL, LEGAL]
  optimize: -O2 -fno-omit-frame-pointer
  configure:
    - --prefix=/ruby
    - --with-baseruby={baseruby}
    - --enable-shared
    - --enable-load-relative
    - --disable-install-doc
    - --disable-yjit
    - --disable-rjit
    - --disable-dtrace
    - --without-gmp
    - --without-git
    - --with-out-ext=-test-/*,openssl,pty,syslog,ripper,coverage,continuation,rubyvm
    - optflags=
    - debugflags=
    - warnflags=
  # Debian leaves out the archives of the bundled gems, which make would try to download.
  empty: [gems/bundled_gems]
  make: [all, 'install DESTDIR={prefix}']
  x64-mingw-ucrt:
    # Ruby takes clock_gettime from there.
    configure: ['LIBS=-l:libwinpthread.a']
  x86_64-linux-gnu:
    # Systems differ in which libcrypt they have, and Ruby has a crypt of its own.
    configure: [ac_cv_lib_crypt_crypt=no, ac_cv_header_crypt_h=no, ac_cv_lib_z_uncompress=no]

# The window

libsdl2:
  optimize: -O2
  cmake: { SDL_SHARED: false, SDL_STATIC_PIC: true, SDL_TEST: false, SDL2_DISABLE_SDL2MAIN: true,
           SDL_VULKAN: false, SDL_RENDER_D3D: false, SDL_DISKAUDIO: true, SDL_LIBSAMPLERATE: false }
  x86_64-linux-gnu:
    desktop: true
    cmake: { SDL_KMSDRM: false, SDL_OSS: false, SDL_JACK: false, SDL_ESD: false, SDL_ARTS: false, SDL_NAS: false,
             SDL_SNDIO: false, SDL_PIPEWIRE: false, SDL_HIDAPI_LIBUSB: false, SDL_RPATH: false,
             SDL_WAYLAND_QT_TOUCH: false }

libepoxy:
  # The mirrors that Kagari is built from lack the rest of this package.
  upstream_only: true
  notices: [COPYING]
  optimize: -O0
  port: epoxy
  cmake: { SOURCE: '{source}' }
  x86_64-linux-gnu:
    desktop: true

highway:
  notices: [LICENSE-BSD3]
  files:
    module: libhwy
    library: hwy
    sources: [hwy/abort.cc, hwy/aligned_allocator.cc, hwy/per_target.cc, hwy/print.cc, hwy/targets.cc]
    includes: [.]
    headers: [hwy]

# Pictures

libpng1.6:
  suite: bookworm
  needs: [zlib]
  notices: [LICENSE]
  optimize: -O2
  cmake: { PNG_SHARED: false, PNG_TESTS: false, PNG_EXECUTABLES: false }

libjpeg-turbo:
  notices: [LICENSE.md, README.ijg]
  cmake: { ENABLE_SHARED: false, WITH_TURBOJPEG: false, REQUIRE_SIMD: true }

libwebp:
  notices: [COPYING, PATENTS]
  files:
    module: libwebp
    library: webp
    sources: [src/dec/*.c, src/demux/*.c, src/dsp/*.c, src/enc/*.c, src/utils/*.c, sharpyuv/*.c]
    includes: [.]
    headers: [src/webp]

xz-utils:
  notices: [COPYING.0BSD]
  cmake: { XZ_THREADS: 'no', XZ_NLS: false, XZ_DOC: false, XZ_SANDBOX: 'no', XZ_TOOL_XZ: false, XZ_TOOL_XZDEC: false,
           XZ_TOOL_LZMADEC: false, XZ_TOOL_LZMAINFO: false, XZ_TOOL_SCRIPTS: false, XZ_CLMUL_CRC: false }

lerc:
  notices: [LICENSE, NOTICE]
  files:
    module: Lerc
    library: Lerc
    sources: [src/LercLib/*.cpp, src/LercLib/Lerc1Decode/*.cpp]
    headers: [src/LercLib/include/*.h]
    defines: [LERC_STATIC]

tiff:
  needs: [zlib, libzstd, libjpeg-turbo, libwebp, xz-utils, lerc]
  notices: [LICENSE.md]
  optimize: -O1 -DLERC_STATIC
  # JBIG's one library is under the GPL, which a closed game cannot hold.
  cmake: { tiff-tools: false, tiff-tests: false, tiff-contrib: false, tiff-docs: false, tiff-opengl: false,
           cxx: false, jpeg: true, old-jpeg: true, libdeflate: false, jbig: false, jpeg12: false, lerc: true,
           lzma: true, webp: true, zstd: true, sphinx: false }

giflib:
  suite: bookworm
  files:
    module: gif
    library: gif
    sources: [dgif_lib.c, egif_lib.c, gifalloc.c, gif_err.c, gif_hash.c, openbsd-reallocarray.c]
    headers: [gif_lib.h]

libsdl2-image:
  needs: [libsdl2, libpng1.6, libjpeg-turbo, libwebp]
  optimize: -O2
  files:
    module: SDL2_image
    library: SDL2_image
    requires: [sdl2, libpng, libjpeg, libwebp]
    sources: [src/IMG*.c]
    includes: [include]
    headers: [include/SDL_image.h]
    defines: [LOAD_BMP, LOAD_GIF, LOAD_JPG, LOAD_PNG, LOAD_WEBP, DECLSPEC=]

# Text

freetype:
  needs: [zlib, libpng1.6]
  notices: [docs/FTL.TXT]
  optimize: -O2
  cmake: { FT_DISABLE_BZIP2: true, FT_DISABLE_BROTLI: true, FT_DISABLE_HARFBUZZ: true }

expat:
  only: [x86_64-linux-gnu]
  folder: expat
  cmake: { EXPAT_SHARED_LIBS: false, EXPAT_BUILD_TOOLS: false, EXPAT_BUILD_EXAMPLES: false,
           EXPAT_BUILD_TESTS: false, EXPAT_BUILD_DOCS: false }

fontconfig:
  only: [x86_64-linux-gnu]
  needs: [freetype, expat]
  configure: [--sysconfdir=/etc, --localstatedir=/var, --datadir=/usr/share, --disable-shared, --enable-static,
              --with-pic, --disable-docs, --disable-nls, --disable-cache-build, --disable-dependency-tracking]
  make: [-C fontconfig install, -C fc-case, -C fc-lang, -C src install, install-pkgconfigDATA]

utf8proc:
  cmake: {}

# Sound

libogg:
  cmake: { INSTALL_DOCS: false }

libvorbis:
  needs: [libogg]
  optimize: -O2
  cmake: {}

opus:
  cmake: { OPUS_DISABLE_INTRINSICS: true, OPUS_STACK_PROTECTOR: false, OPUS_FORTIFY_SOURCE: false }

opusfile:
  needs: [libogg, opus]
  files:
    module: opusfile
    library: opusfile
    requires: [opus, ogg]
    sources: [src/info.c, src/internal.c, src/opusfile.c, src/stream.c]
    includes: [include]
    headers: [include/opusfile.h]

flac:
  needs: [libogg]
  notices: [COPYING.Xiph]
  cmake: { BUILD_CXXLIBS: false, BUILD_PROGRAMS: false, BUILD_EXAMPLES: false, BUILD_DOCS: false,
           INSTALL_MANPAGES: false, WITH_ASM: false, ENABLE_MULTITHREADING: false, WITH_STACK_PROTECTOR: false,
           WITH_FORTIFY_SOURCE: false }

mpg123:
  shared: true
  notices: [COPYING]
  folder: ports/cmake
  cmake: { BUILD_LIBOUT123: false }
  x86_64-linux-gnu:
    cmake: { BUILD_PROGRAMS: false }

libsndfile:
  shared: true
  # FluidSynth has it decode the Vorbis of an .sf3 sound font, and it takes these four together or not at all.
  needs: [libogg, libvorbis, opus, flac]
  notices: [COPYING]
  cmake: { BUILD_PROGRAMS: false, BUILD_EXAMPLES: false, ENABLE_CPACK: false, ENABLE_MPEG: false,
           ENABLE_EXTERNAL_LIBS: true, INSTALL_MANPAGES: false, CMAKE_FIND_PACKAGE_PREFER_CONFIG: true }

fluidsynth:
  shared: true
  needs: [libsndfile]
  notices: [LICENSE]
  optimize: -O2
  cmake: { CMAKE_FIND_PACKAGE_PREFER_CONFIG: true, GLib2_DIR: '{ports}/glib', LIB_SUFFIX: '',
           windows-version: '0x0A00', enable-alsa: false, enable-aufile: false, enable-dbus: false,
           enable-dsound: false, enable-ipv6: false, enable-jack: false, enable-ladspa: false,
           enable-libinstpatch: false, enable-libsndfile: true, enable-network: false, enable-openmp: false,
           enable-oss: false, enable-pipewire: false, enable-pulseaudio: false, enable-readline: false,
           enable-sdl2: false, enable-sdl3: false, enable-systemd: false, enable-threads: false,
           enable-wasapi: false, enable-waveout: false, enable-winmidi: false }
  x64-mingw-ucrt:
    links: { lib/libfluidsynth.dll.a: libfluidsynth-3.dll.a }
  x86_64-linux-gnu:
    # It would otherwise export its C++ library, and the engine would be linked to that.
    cmake: { CMAKE_SHARED_LINKER_FLAGS: '-static-libgcc -static-libstdc++ -Wl,--exclude-libs,ALL',
             CMAKE_EXE_LINKER_FLAGS: '-Wl,-rpath-link,{prefix}/lib' }

# Effect files and physics

pugixml:
  cmake: {}

nlohmann-json3:
  cmake: { JSON_BuildTests: false }

chipmunk:
  optimize: -O2
  # As Debian builds it: without -ffast-math, and with the assertions that the binding turns into errors.
  files:
    module: chipmunk
    library: chipmunk
    sources: [src/chipmunk.c, 'src/cp[A-GI-Z]*.c', src/cpHashSet.c]
    includes: [include]
    headers: [include/chipmunk]
    options: [-UNDEBUG, -fexceptions]

# The editor

imgui:
  suite: bookworm
  notices: [LICENSE.txt]
  files:
    module: imgui
    library: imgui
    sources: [imgui.cpp, imgui_draw.cpp, imgui_tables.cpp, imgui_widgets.cpp]
    headers: [im*.h]
    defines: [IMGUI_DISABLE_WIN32_FUNCTIONS]
