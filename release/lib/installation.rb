# frozen_string_literal: true

require 'tmpdir'
require_relative 'gem_files'
require_relative 'wine'

module Release
  # A gem of dist/, installed with `gem install` in the folder of a user.
  class Installation
    include Steps

    # Yields it, and removes it afterwards.
    def self.open(platform, ruby: Runtime::RUBY, locale: 'japanese', user: 'user 1')
      wine = Wine.new(platform, locale) if platform.windows?
      raise Error, "the only Windows Ruby here is #{Runtime::RUBY}" if wine && ruby != Runtime::RUBY

      Dir.mktmpdir('kagari') do |scratch|
        installation = new(platform, "#{File.realpath(scratch)}/#{user}", wine, ruby)
        wine ? wine.session { yield installation.install } : yield(installation.install)
      end
    end

    def initialize(platform, home, wine, ruby)
      @platform = platform
      @home = home
      @wine = wine
      @ruby = ruby
    end

    # The gem's own folder.
    def folder = Dir["#{@home}/gems/kagari-*"].first
    def path(unix) = @wine ? Wine.path(unix) : unix
    def ruby_command = @wine&.ruby || ["#{Conda.ruby(@ruby)}/bin/ruby"]

    def environment
      { 'LC_ALL' => 'C.UTF-8', 'GEM_HOME' => path(@home), 'RUBYLIB' => nil, 'RUBYOPT' => nil,
        'KAGARI_BUILD_DIR' => nil, **(@wine&.environment || { 'HOME' => @home, 'XDG_DATA_HOME' => nil }) }
    end

    def install
      gem = GemFiles.path(@platform)
      raise Error, "there is no #{gem}: bin/release makes it" unless File.exist?(gem)

      digests = "-r#{path("#{ROOT}/release/without_openssl.rb")}" if @wine
      output(*ruby_command, *digests, '-rrubygems/gem_runner', '-e', 'Gem::GemRunner.new.run(ARGV)', '--',
             'install', '--local', '--no-document', '--install-dir', path(@home), path(gem), env: environment)
      self
    end

    # Prints what Ruby prints, and returns whether it succeeded.
    def ruby(*arguments, **options) = execute(*ruby_command, *arguments, **options)

    # Runs a program that is linked to the engine, from beside it.
    def program(file, *arguments)
      cp(file, native = "#{folder}/lib/kagari/native")
      execute(*('wine' if @wine), "#{native}/#{File.basename(file)}", *arguments,
              env: { 'LD_LIBRARY_PATH' => native })
    end

    private

    # Always through pipes: under Wine, Ruby cannot write to a file that a Linux program opened.
    def execute(*command, env: {}, **options)
      Open3.popen2e(environment.merge(env), *command, chdir: folder, **options) do |input, printed, waiter|
        input.close
        copier = Thread.new { printed.each_line { $stdout.write(_1) } }
        waiter.value.success?.tap { copier.join(2) || copier.kill }
      end
    end
  end
end
