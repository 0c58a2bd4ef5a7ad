# frozen_string_literal: true

require 'pathname'
require 'yaml'
require_relative 'conda'

module Release
  # A system that a gem is built for: its compilers, and the folder that its libraries are installed in.
  class Platform
    include Steps

    TABLE = YAML.load_file(File.join(ROOT, 'release/platforms.yml'), freeze: true)

    attr_reader :name, :settings

    # What is built `quick` is hardly optimised, and is kept apart from the rest.
    def initialize(name, quick: false)
      @name = name
      @quick = quick
      @settings = TABLE.fetch(name) do
        raise Error, "no platform #{name}: there are #{TABLE.keys.join(' and ')}"
      end
    end

    def windows? = settings['system'] == 'Windows'
    def quick? = @quick
    def label = quick? ? "quick/#{name}" : name
    def dist(*parts) = File.join(ROOT, 'dist', *('quick' if quick?), *parts)
    def folder(*parts) = File.join(CACHE, label, *parts)
    def prefix = folder('prefix')
    def toolchain = @toolchain ||= Conda.install(name, *settings['toolchain'])
    def tool(program) = "#{toolchain}/bin/#{settings['triplet']}-#{program}"

    # With `desktop`, the headers of this machine's X11, Wayland and sound servers are found too. Their
    # libraries are only loaded by name, when a game runs.
    def environment(desktop: false)
      modules = ["#{prefix}/lib/pkgconfig", "#{prefix}/share/pkgconfig"]
      modules += %w[/usr/lib/x86_64-linux-gnu/pkgconfig /usr/share/pkgconfig] if desktop
      modules << File.join(ROOT, 'release/ports/glib')
      { 'PATH' => "#{toolchain}/bin:#{ENV.fetch('PATH')}", 'PKG_CONFIG_LIBDIR' => modules.join(':'),
        'PKG_CONFIG_PATH' => nil, 'PKG_CONFIG' => 'pkg-config --static', 'RUBYOPT' => nil, 'RUBYLIB' => nil,
        'CCACHE_DIR' => File.join(CACHE, 'ccache'), 'CCACHE_BASEDIR' => ROOT, 'CCACHE_DEPEND' => '1',
        'CCACHE_SLOPPINESS' => 'pch_defines,time_macros,include_file_mtime,include_file_ctime' }
    end

    def configure_options(flags)
      triplet = settings['triplet']
      ['--build=x86_64-linux-gnu', "--host=#{windows? ? triplet : 'x86_64-linux-gnu'}", "--prefix=#{prefix}",
       "CC=#{triplet}-gcc", "CXX=#{triplet}-g++", "CFLAGS=#{flags} #{settings['flags']}",
       "CPPFLAGS=-I#{prefix}/include", "LDFLAGS=-L#{prefix}/lib -static-libgcc"]
    end

    def cmake_command(project, build, options, desktop: false)
      common = { CMAKE_TOOLCHAIN_FILE: toolchain_file(desktop), CMAKE_BUILD_TYPE: 'Release',
                 CMAKE_INSTALL_PREFIX: prefix, 'CMAKE_INSTALL_LIBDIR:STRING': 'lib',
                 CMAKE_C_COMPILER_LAUNCHER: 'ccache', CMAKE_CXX_COMPILER_LAUNCHER: 'ccache' }
      definitions = common.merge(options).map { |key, value| "-D#{key}=#{Array(value).join(';')}" }
      ['cmake', '-G', 'Ninja', '-S', project, '-B', build, *definitions]
    end

    def libraries_of(binary)
      output(tool('objdump'), '-p', binary).scan(/(?:DLL Name:|NEEDED) +(\S+)/).flatten
    end

    # Strips a binary, and takes out the folders of this machine. It looks for its libraries in the one given.
    def finish(binary, libraries: nil)
      output(tool('strip'), binary)
      return if windows?

      way = libraries && Pathname(libraries).relative_path_from(File.dirname(binary))
      output('patchelf', *(way ? ['--set-rpath', "$ORIGIN/#{way}"] : '--remove-rpath'), binary)
    end

    private

    def toolchain_file(desktop)
      write(folder(desktop ? 'desktop.cmake' : 'toolchain.cmake'), <<~CMAKE)
        set(CMAKE_SYSTEM_NAME #{settings['system']})
        set(CMAKE_SYSTEM_PROCESSOR #{windows? ? 'AMD64' : 'x86_64'})
        set(CMAKE_C_COMPILER "#{tool('gcc')}")
        set(CMAKE_CXX_COMPILER "#{tool('g++')}")
        set(CMAKE_RC_COMPILER "#{tool('windres')}")
        set(CMAKE_FIND_ROOT_PATH "#{prefix}" "#{toolchain}/#{settings['triplet']}/sysroot")
        set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
        foreach(kind LIBRARY INCLUDE PACKAGE)
          set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
        endforeach()
        foreach(language C CXX)
          set(CMAKE_${language}_FLAGS_INIT "#{settings['flags']}")
        endforeach()
        foreach(kind EXE SHARED MODULE)
          set(CMAKE_${kind}_LINKER_FLAGS_INIT "#{settings['link']}")
        endforeach()
        #{"include(#{ROOT}/release/ports/Desktop.cmake)" if desktop}
      CMAKE
    end
  end
end
