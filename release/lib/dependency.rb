# frozen_string_literal: true

require 'shellwords'
require_relative 'debian'
require_relative 'platform'

module Release
  # One entry of dependencies.yml, for one platform.
  class Dependency
    include Steps

    TABLE = YAML.load_file(File.join(ROOT, 'release/dependencies.yml'), freeze: true)
    PORTS = File.join(ROOT, 'release/ports')
    # Half the time of a small file goes on the AVX intrinsics, which windows.h and SDL.h include unasked.
    QUICK_FLAGS = '-O0 -D_X86INTRIN_H_INCLUDED -DSDL_DISABLE_IMMINTRIN_H'

    attr_reader :name

    def self.all(platform)
      used = TABLE.select { |_, entry| entry.fetch('only', [platform.name]).include?(platform.name) }
      used.keys.map { new(_1, platform) }
    end

    def initialize(name, platform)
      @name = name
      @platform = platform
      common = TABLE.fetch(name).except(*Platform::TABLE.keys)
      additions = TABLE[name].fetch(platform.name, {})
      @entry = common.merge(additions) { |_, list, more| list.is_a?(Hash) ? list.merge(more) : list + more }
    end

    def source
      @source ||= Debian[@entry.fetch('suite', 'trixie')].source(name, upstream_only: @entry['upstream_only'])
    end

    def shared? = @entry.fetch('shared', false)

    def notices
      ['debian/copyright', *@entry['notices']].map { File.join(source.tree, _1) }.select { File.exist?(_1) }
    end

    def build
      needs = @entry.fetch('needs', []).map { self.class.new(_1, @platform).tap(&:build) }
      inputs = [@entry.except('notices', 'only', 'links'), port && contents(project), @platform.settings,
                [self, *needs].map { _1.source.version }]
      step("#{@platform.label}/#{name}", *inputs) do
        @folder = fresh(@platform.folder('build', name))
        @entry['configure'] ? build_with_make : build_with_cmake
        rm_rf(@folder)
      end
      @entry['links']&.each { |link, file| ln_sf(file, File.join(@platform.prefix, link)) }
    end

    private

    def flags = [@entry.fetch('optimize', '-O1'), *(QUICK_FLAGS if @platform.quick?), '-w'].join(' ')

    def execute(*command)
      run(*command, env: @platform.environment(desktop: @entry['desktop']), chdir: @folder)
    end

    def expand(value)
      value.to_s.gsub('{source}', source.tree).gsub('{prefix}', @platform.prefix).gsub('{ports}', PORTS)
           .gsub('{baseruby}') { "#{Conda.ruby('3.3')}/bin/ruby" }
    end

    def build_with_make
      @entry.fetch('empty', []).each { write(File.join(source.tree, _1), '') }
      execute('autoreconf', '--install', source.tree) if @entry['autoreconf']
      execute("#{source.tree}/configure", *@platform.configure_options("#{flags} -std=gnu17"),
              *@entry['configure'].map { expand(_1) })
      @entry['make'].each { |line| execute('make', "-j#{JOBS}", *line.shellsplit.map { expand(_1) }) }
    end

    def build_with_cmake
      options = { BUILD_SHARED_LIBS: shared?, BUILD_TESTING: false, VERSION: source.upstream_version,
                  CMAKE_C_FLAGS_RELEASE: "#{flags} -DNDEBUG -std=gnu17",
                  CMAKE_CXX_FLAGS_RELEASE: "#{flags} -DNDEBUG", **own_options }
      command = @platform.cmake_command(project, '.', options, desktop: @entry['desktop'])
      execute(*command.map { expand(_1) }, '-Wno-dev')
      execute('ninja', "-j#{JOBS}", 'install')
    end

    def own_options = @entry['cmake'] || { SOURCE: source.tree, **@entry['files'].transform_keys(&:upcase) }

    def port = @entry['files'] ? 'files' : @entry['port']
    def project = port ? File.join(PORTS, port) : File.join(source.tree, @entry.fetch('folder', ''))
  end
end
