# How the browser's build differs from ../dependencies.yml. An entry here is laid over the one there: options
# for CMake or for `files` are merged, and anything else is replaced.
#   skip      The browser has no use for it.
#   patch     A copy of the source gets this patch and the files of the folder `overlay`, and loses `remove`.
#   spill     It holds Ruby's objects, so it is compiled with spill_values.cpp.

libffi: { skip: true }
libepoxy: { skip: true }
xz-utils: { skip: true }
lerc: { skip: true }

ruby3.3:
  needs: [zlib, libyaml]
  optimize: -O2
  spill: true
  patch: ruby.patch
  overlay: ruby
  # The tables of encodings that no Japanese or European game uses would be half of the download.
  remove:
    - enc/trans/{big5,cesu_8,chinese,ebcdic,emoji*,gb18030,gbk,korean,utf8_mac}.{c,trans}
  configure:
    - --prefix=/ruby
    - --with-baseruby={baseruby}
    - --with-thread=none
    - --with-static-linked-ext
    - --with-ext=cgi/escape,date,digest,digest/md5,digest/sha1,digest/sha2,erb/escape,etc,fcntl,io/wait,json,json/generator,json/parser,monitor,nkf,objspace,pathname,psych,rbconfig/sizeof,stringio,strscan,zlib
    - --disable-install-doc
    - --disable-yjit
    - --disable-rjit
    - --disable-dtrace
    - --without-gmp
    - --without-git
    - --without-valgrind
    - optflags=
    - debugflags=
    - warnflags=
    - 'OBJCOPY=:'
    - 'STRIP=:'
    - ac_cv_func_fork=no
    - ac_cv_func_vfork=no
    - ac_cv_func_dlopen=no
    - ac_cv_func_getrandom=no
    - ac_cv_func_malloc_trim=no
  make: [all, 'install DESTDIR={prefix}']
  # What make leaves behind, and a program that embeds a static Ruby has to link.
  keep: [ext/extinit.o, enc/encinit.o, enc/lib*.a, 'ext/**/*.a']

libsdl2:
  optimize: -O1
  cmake: { SDL_THREADS: false, SDL_PTHREADS: false, SDL_LOADSO: false, SDL_CPUINFO: true, SDL_ASSEMBLY: false,
           SDL_HIDAPI: false, SDL_DISKAUDIO: false }

libjpeg-turbo:
  optimize: -O2
  cmake: { REQUIRE_SIMD: false, WITH_SIMD: false }

libwebp:
  optimize: -O1
  files:
    sources: [src/dec/*.c, src/demux/*.c, src/utils/*.c, src/dsp/alpha_processing*.c, src/dsp/cpu.c, src/dsp/dec*.c,
              src/dsp/filters*.c, src/dsp/lossless.c, src/dsp/rescaler*.c, src/dsp/upsampling*.c, src/dsp/yuv*.c]

libzstd:
  files:
    sources: [lib/common/*.c, lib/decompress/*.c]

tiff:
  needs: [zlib, libjpeg-turbo]
  cmake: { lerc: false, lzma: false, webp: false, zstd: false }

mpg123: { shared: false }

libsndfile:
  shared: false
  needs: []
  cmake: { ENABLE_EXTERNAL_LIBS: false }

fluidsynth:
  shared: false
  needs: []
  cmake: { enable-libsndfile: false }
