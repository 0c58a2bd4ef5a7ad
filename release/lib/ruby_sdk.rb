# frozen_string_literal: true

require_relative 'dependency'

module Release
  # What a binding for one Ruby is built against: the headers of conda-forge's Linux Ruby. For Windows, the
  # few that differ come from the Ruby that is built here, and the import library from Linux's symbols.
  class RubySdk
    include Steps

    WINDOWS_HEADERS = %w[ruby/win32.h ruby/internal/intern/select/win32.h].freeze

    def initialize(platform, version)
      @platform = platform
      @version = version
      @folder = platform.folder('rubies', version)
    end

    def build
      @linux = Conda.ruby(@version)
      windows = Dependency.new('ruby3.3', @platform).tap(&:build).source if @platform.windows?
      step("#{@platform.label}/sdk-#{@version}", Conda::RUBIES[@version], windows&.version) do
        headers = Dir["#{@linux}/include/ruby-*"].first
        cp_r(["#{headers}/ruby.h", "#{headers}/ruby"], fresh(@folder))
        configured = windows ? "#{@platform.prefix}/ruby/include/ruby-*" : headers
        cp(Dir["#{configured}/*/ruby/config.h"].first, "#{@folder}/ruby")
        add_windows_parts(windows.tree) if windows
      end
    end

    private

    def add_windows_parts(source)
      WINDOWS_HEADERS.each { cp("#{source}/include/#{_1}", "#{@folder}/#{_1}") }
      symbols = output('nm', '--dynamic', '--defined-only', "#{@linux}/lib/libruby.so")
                .scan(/ (\w) ((?:rb|ruby|st|onig)\w+)$/)
      definitions = symbols.map { |kind, name| kind == 'T' ? "void #{name}(void) {}" : "long #{name} = 1;" }
      stub = write("#{@folder}/stub.c", definitions.join("\n"))
      run(@platform.tool('gcc'), '-shared', stub, '-o', "x64-ucrt-ruby#{@version.delete('.')}0.dll",
          '-Wl,--out-implib,libruby.dll.a', chdir: @folder)
    end
  end
end
