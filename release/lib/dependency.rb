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

    attr_reader :name

    def self.all(platform)
      TABLE.keys.select { TABLE[_1].fetch('only', [platform.name]).include?(platform.name) }.map { new(_1, platform) }
    end

    def initialize(name, platform)
      @name = name
      @platform = platform
      @entry = TABLE.fetch(name).except(*Platform::TABLE.keys).merge(TABLE[name].fetch(platform.name, {})) do |_, a, b|
        a.is_a?(Hash) ? a.merge(b) : a + b
      end
    end

    def source = @source ||= Debian[@entry.fetch('suite', 'trixie')].source(name, upstream_only: @entry['upstream_only'])
    def shared? = @entry.fetch('shared', false)
    def notices = ['debian/copyright', *@entry['notices']].map { File.join(source.tree, _1) }.select { File.exist?(_1) }

    def build
      needs = @entry.fetch('needs', []).map { Dependency.new(_1, @platform).tap(&:build) }
      inputs = [@entry.except('notices', 'only'), port && contents(project), @platform.settings,
                [self, *needs].map { _1.source.version }]
      step("#{@platform.name}/#{name}", *inputs) do
        @folder = fresh(@platform.folder('build', name))
        @entry['configure'] ? build_with_make : build_with_cmake
        rm_rf(@folder)
      end
    end

    private

    def flags = "#{@entry.fetch('optimize', '-O1')} -w"
    def execute(*command) = run(*command, env: @platform.environment(desktop: @entry['desktop']), chdir: @folder)

    def expand(value)
      value.gsub(/\{(\w+)\}/) do
        next "#{Conda.ruby('3.3')}/bin/ruby" if Regexp.last_match(1) == 'baseruby'

        { 'source' => source.tree, 'prefix' => @platform.prefix, 'ports' => PORTS }.fetch(Regexp.last_match(1))
      end
    end

    def build_with_make
      @entry.fetch('empty', []).each { write(File.join(source.tree, _1), '') }
      execute('autoreconf', '--install', source.tree) if @entry['autoreconf']
      execute("#{source.tree}/configure", *@platform.configure_options("#{flags} -std=gnu17"),
              *@entry['configure'].map { expand(_1) })
      @entry['make'].each do |words|
        execute('make', "-j#{JOBS}", '-k', "CC=ccache #{@platform.tool('gcc')}", *words.shellsplit.map { expand(_1) })
      end
    end

    def build_with_cmake
      options = { **@platform.cmake_options(desktop: @entry['desktop']), BUILD_SHARED_LIBS: shared?,
                  BUILD_TESTING: false, VERSION: source.version[/(?:\d:)?(?:.*really)?([\d.]*\d)/, 1],
                  CMAKE_C_FLAGS_RELEASE: "#{flags} -DNDEBUG -std=gnu17", CMAKE_CXX_FLAGS_RELEASE: "#{flags} -DNDEBUG",
                  **own_options }
      definitions = options.map { |key, value| "-D#{key}=#{expand(Array(value).join(';'))}" }
      execute('cmake', '-G', 'Ninja', '-Wno-dev', '-S', project, '-B', '.', *definitions)
      execute('ninja', "-j#{JOBS}", 'install')
    end

    def own_options = @entry['cmake'] || { SOURCE: source.tree, **@entry['files'].transform_keys(&:upcase) }

    def port = @entry['files'] ? 'files' : @entry['port']
    def project = port ? File.join(PORTS, port) : File.join(source.tree, @entry.fetch('folder', ''))
  end
end
