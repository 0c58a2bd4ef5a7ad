# frozen_string_literal: true

require 'shellwords'
require_relative '../../lib/platform'

module Release
  # The runtime for browsers.
  module Web
    FOLDER = File.expand_path('..', __dir__)

    # Emscripten, as the libraries' builds see it.
    class Platform < Release::Platform
      NAME = 'web'
      EMSCRIPTEN = '4.0.9'
      LLVM = '21.1.8'
      SETTINGS = { 'system' => 'Emscripten', 'triplet' => 'wasm32-unknown-emscripten', 'flags' => '',
                   'toolchain' => ["emscripten=#{EMSCRIPTEN}"] }.freeze
      # These choose the variants of Emscripten's own libraries, which `cc` names.
      LINK = %w[-O1 -sASSERTIONS=0 -fwasm-exceptions -sSUPPORT_LONGJMP=wasm -sMIN_WEBGL_VERSION=2
                -sMAX_WEBGL_VERSION=2].freeze

      def initialize # rubocop:disable Lint/MissingSuper -- It is not in the table of platforms with a gem.
        @name = NAME
        @settings = SETTINGS
      end

      def emscripten = "#{toolchain}/lib/emscripten-#{EMSCRIPTEN}"
      def tool(program) = drivers.fetch(program) { "#{toolchain}/bin/llvm-#{program}" }
      def environment(**) = super.merge('EM_BINARYEN_ROOT' => extras, 'CCACHE_DISABLE' => '1')

      def configure_options(flags)
        ['--build=x86_64-linux-gnu', "--host=#{settings['triplet']}", "--prefix=#{prefix}",
         *{ CC: 'gcc', CXX: 'g++', AR: 'ar', RANLIB: 'ranlib', NM: 'nm' }.map { "#{_1}=#{tool(_2)}" },
         "CFLAGS=#{flags}", "CPPFLAGS=-I#{prefix}/include", "LDFLAGS=-L#{prefix}/lib"]
      end

      def cmake_command(project, build, options, **)
        super(project, build, { CMAKE_C_COMPILER_LAUNCHER: '', CMAKE_CXX_COMPILER_LAUNCHER: '', **options })
      end

      # For code that holds Ruby's objects. It changes with the pass, so that such code is built again.
      def spill_flag
        source = "#{FOLDER}/spill_values.cpp"
        code = File.read(source).gsub(%r{//.*|\s}, '')
        plugin = folder("spill-#{Digest::SHA256.hexdigest(code)[0, 8]}.so")
        step("#{name}/spill", plugin) do
          mkdir_p(folder)
          run('g++', '-std=c++17', '-O1', '-fPIC', '-shared', '-fno-rtti', '-w',
              '-isystem', "#{extras}/include", source, '-o', plugin)
        end
        "-fpass-plugin=#{plugin}"
      end

      private

      # The binaryen that conda-forge's Emscripten comes with is too old for it.
      def extras = @extras ||= Conda.install('web-extras', 'binaryen=121', "llvmdev=#{LLVM}")

      def drivers
        @drivers ||= { 'gcc' => %w[cc clang], 'g++' => %w[c++ clang++] }.transform_values do |driver, clang|
          command = [write(folder('bin/driver'), File.read("#{FOLDER}/cc")), "#{toolchain}/bin/#{clang}",
                     "#{emscripten}/cache/sysroot", imports]
          script = write(folder('bin', driver), "#!/bin/sh\nexec sh #{command.shelljoin} \"$@\"\n")
          script.tap { chmod('+x', _1) }
        end
      end

      # Linking any program makes Emscripten build its libraries, and list what it has in JavaScript.
      def imports
        step("#{name}/system", settings, LINK) do
          empty = write(folder('empty.cpp'), 'int main() {}')
          run('em++', *LINK, empty, '-o', folder('empty.js'), env: environment)
          lists = Dir["#{emscripten}/cache/symbol_lists/*.json"].map { JSON.load_file(_1)['deps'].keys }
          write(folder('imports.txt'), lists.flatten.uniq.join("\n"))
        end
        folder('imports.txt')
      end

      def toolchain_file(_desktop)
        write(folder('toolchain.cmake'), <<~CMAKE)
          set(CMAKE_SYSTEM_NAME Generic)
          set(CMAKE_SYSTEM_PROCESSOR wasm32)
          set(EMSCRIPTEN 1)
          set(UNIX 1)
          set(CMAKE_C_COMPILER "#{tool('gcc')}")
          set(CMAKE_CXX_COMPILER "#{tool('g++')}")
          set(CMAKE_AR "#{tool('ar')}" CACHE FILEPATH "")
          set(CMAKE_RANLIB "#{tool('ranlib')}" CACHE FILEPATH "")
          set(CMAKE_FIND_ROOT_PATH "#{prefix}" "#{emscripten}/cache/sysroot")
          set(CMAKE_SYSTEM_PREFIX_PATH /)
          set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
          foreach(kind LIBRARY INCLUDE PACKAGE)
            set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
          endforeach()
        CMAKE
      end
    end
  end
end
