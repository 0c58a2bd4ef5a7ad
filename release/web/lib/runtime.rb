# frozen_string_literal: true

require 'zlib'
require_relative '../../lib/runtime'
require_relative 'notices'

module Release
  module Web
    # What `kagari pack --web` copies: the module and its script, Ruby's standard library and the notices.
    class Runtime
      include Steps

      BUILD = File.join(ROOT, 'dist/build', Platform::NAME)
      # The CMake package, for games in C++.
      PACKAGE = File.join(ROOT, 'dist/web-cpp')
      RUBY = Release::Runtime::RUBY

      def initialize
        @platform = Platform.new
        @draft = File.join(ROOT, 'dist/runtimes', ".#{Platform::NAME}")
      end

      def folder = File.join(ROOT, 'dist/runtimes', Platform::NAME)

      def build
        compile
        logged("#{@platform.name}/runtime") do
          copy_module
          copy_standard_library
          Notices.new(@platform).write_to("#{@draft}/licenses")
          rm_rf(folder)
          mv(@draft, folder)
        end
        self
      end

      private

      def compile
        Dependency.all(@platform).each(&:build)
        options = { RUBY_PREFIX: "#{@platform.prefix}/ruby", RUBY_PARTS: parts, SPILL: @platform.spill_flag,
                    EMXX: "#{@platform.toolchain}/bin/em++", CMAKE_PREFIX_PATH: @platform.prefix }
        logged("#{@platform.name}/kagari") do
          run(*@platform.cmake_command(FOLDER, BUILD, options), env: @platform.environment)
          run('ninja', '-C', BUILD, "-j#{JOBS}", '-k', '50', env: @platform.environment)
          run('cmake', '--install', BUILD, '--prefix', fresh(PACKAGE))
        end
      end

      def copy_module
        cp("#{BUILD}/game.js", fresh(@draft))
        Zlib::GzipWriter.open("#{@draft}/game.wasm.gz", Zlib::BEST_COMPRESSION) do |file|
          file.mtime = 0
          file.write(File.binread("#{BUILD}/game.wasm"))
        end
      end

      def parts = "#{@platform.prefix}/lib/ruby#{RUBY}"

      def copy_standard_library
        library = "#{fresh("#{@draft}/ruby/lib/ruby")}/#{RUBY}.0"
        cp_r("#{@platform.prefix}/ruby/lib/ruby/#{RUBY}.0", library)
        rm_rf(Dir["#{library}/{#{Release::Runtime::LEFT_OUT.join(',')}}{,.rb}"])
        source = Dependency.new("ruby#{RUBY}", @platform).source.tree
        gems = Release::Runtime::BUNDLED_GEMS.join(',')
        Dir["#{source}/.bundle/gems/{#{gems}}-*/lib/."].each { cp_r(_1, library) }
        settings = Dir["#{library}/*/rbconfig.rb"].first
        File.write(settings, File.read(settings).gsub(CACHE, '/build'))
        # The extensions are in the module. These tell `kagari pack` that they are.
        extensions = File.binread("#{parts}/ext-extinit.o").scan(%r{[a-z][\w/]*\.so})
        extensions.each { write("#{File.dirname(settings)}/#{_1}", '') }
      end
    end
  end
end
