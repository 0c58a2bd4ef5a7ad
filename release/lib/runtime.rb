# frozen_string_literal: true

require_relative 'engine'
require_relative 'notices'

module Release
  # What `kagari pack` copies for one platform: a Ruby, the launcher, the engine and the notices.
  class Runtime
    include Steps

    RUBY = '3.3'
    # Of the standard library: tools for a programmer, which no game loads.
    LEFT_OUT = %w[bundler irb mkmf prism rdoc readline reline ruby_vm syntax_suggest].freeze
    # Gems that come with Ruby, and were in its standard library when most DXRuby programs were written.
    BUNDLED_GEMS = %w[matrix prime rexml].freeze

    def initialize(platform, engine)
      @platform = platform
      @engine = engine
      @draft = platform.dist('runtimes', ".#{platform.name}")
    end

    def folder = @platform.dist('runtimes', @platform.name)

    def build
      logged("#{@platform.label}/runtime") do
        fresh(@draft)
        copy_ruby
        build_launcher
        cp_r(Dir["#{@engine.native}/*"] - (Conda::RUBIES.keys - [RUBY]).map { "#{@engine.native}/#{_1}" },
             fresh("#{@draft}/native"))
        Notices.new(@platform).write_to("#{@draft}/licenses")
        rm_rf(folder)
        mv(@draft, folder)
      end
      self
    end

    private

    def copy_ruby
      built = "#{@platform.prefix}/ruby"
      core = Dir.glob("{bin/*ruby*.dll,lib/libruby.so.#{RUBY}}", base: built).first
      install("#{built}/#{core}", fresh(File.dirname("#{@draft}/ruby/#{core}")))
      library = "#{fresh("#{@draft}/ruby/lib/ruby")}/#{RUBY}.0"
      cp_r("#{built}/lib/ruby/#{RUBY}.0", library)
      rm_rf(Dir["#{library}/{#{LEFT_OUT.join(',')}}{,.rb}"])
      source = Dependency.new("ruby#{RUBY}", @platform).source.tree
      Dir["#{source}/.bundle/gems/{#{BUNDLED_GEMS.join(',')}}-*/lib/."].each { cp_r(_1, library) }
      ["#{@draft}/ruby/#{core}", *Dir["#{library}/**/*.so"]].each { @platform.finish(_1) }
    end

    def build_launcher
      build = @platform.dist('build', "launcher-#{@platform.name}")
      command = @platform.cmake_command("#{ROOT}/release/launcher", build, { CMAKE_INSTALL_PREFIX: @draft })
      run(*command, env: @platform.environment)
      run('ninja', '-C', build, 'install', env: @platform.environment)
      @platform.finish(Dir["#{@draft}/launcher*"].first)
    end
  end
end
