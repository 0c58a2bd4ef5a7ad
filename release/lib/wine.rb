# frozen_string_literal: true

require_relative 'dependency'

module Release
  # The Windows Ruby that bin/release builds, under Wine, on a display of its own.
  class Wine
    include Steps

    PREFIX = File.join(CACHE, 'wine')
    # Ruby looks inside Microsoft's C library, and refuses Wine's.
    OVERRIDES = 'mscoree,mshtml=;ucrtbase=n,b;winealsa.drv,winepulse.drv,winemenubuilder.exe='
    # Wine takes the code page from the Unix locale. 1252 has no Japanese, and Hindi has none but UTF-8.
    LOCALES = { 'japanese' => ['ja_JP', 932], 'english' => ['en_US', 1252],
                'utf-8' => ['hi_IN', 65_001] }.freeze
    LOCALE_FOLDER = File.join(CACHE, 'locales')
    KEEPER = <<~RUBY
      def call(dll, name) = Fiddle::Function.new(Fiddle.dlopen(dll)[name], [], Fiddle::TYPE_INT).call
      call('user32', 'GetDesktopWindow')
      warn call('kernel32', 'GetACP')
      sleep
    RUBY

    def self.path(unix) = "Z:#{unix}"

    def initialize(platform, locale)
      @platform = platform
      @locale, @code_page = LOCALES.fetch(locale)
      @home = "#{platform.prefix}/ruby"
    end

    def ruby = ['wine', "#{@home}/bin/ruby.exe"]

    # This Ruby has no Ripper, without which syntax_suggest swallows the message of a syntax error.
    def environment
      { 'WINEPREFIX' => PREFIX, 'WINEDEBUG' => '-all', 'WINEDLLOVERRIDES' => OVERRIDES,
        'LC_ALL' => "#{@locale}.UTF-8", 'LOCPATH' => LOCALE_FOLDER, 'DISPLAY' => @display,
        'WAYLAND_DISPLAY' => nil, 'RUBYOPT' => '--disable-syntax_suggest' }
    end

    # Wine's server and its services would otherwise start and stop with every process.
    def session
      locked('wine-session') do
        with_display do
          prepare
          start_server
          system(environment, 'wineboot', %i[out err] => File::NULL)
          keep_desktop
          yield
        ensure
          system(environment, 'wineserver', '--kill')
        end
      end
    end

    private

    def prepare
      ucrt = Conda.install('ucrt', '--platform', 'win-64', '--no-deps', 'ucrt')
      install("#{ucrt}/ucrtbase.dll", "#{@home}/bin")
      minitest = Dir["#{Dependency.new('ruby3.3', @platform).source.tree}/.bundle/gems/minitest-*/lib/."]
      cp_r(minitest.first, Dir["#{@home}/lib/ruby/site_ruby/*/"].first)
      step("locale-#{@locale}") do
        run('localedef', '-i', @locale, '-f', 'UTF-8', fresh("#{LOCALE_FOLDER}/#{@locale}.UTF-8"))
      end
      step('wine', output('wine', '--version')) do
        run('wineboot', '--init', env: environment)
        run('wine', 'winecfg', '-v', 'win10', env: environment)
        run('wineserver', '--wait', env: environment)
      end
    end

    # In the foreground, to be scheduled with the programs that wait for it. It listens a moment later.
    def start_server
      Process.detach(spawn(environment, 'wineserver', '--foreground', '--persistent'))
      100.times.any? { system(environment, 'wineserver', '--kill=0') || !sleep(0.1) }
    end

    # The first program with a window starts Wine's desktop, which keeps that program's pipes open.
    def keep_desktop
      @keeper = IO.popen(environment, [*ruby, '-rfiddle', '-e', KEEPER], in: File::NULL, err: %i[child out])
      said = @keeper.gets
      raise Error, "Wine did not start with code page #{@code_page}: #{said}" if said.to_i != @code_page
    end

    def with_display
      IO.pipe do |reader, writer|
        server = spawn('Xvfb', '-displayfd', '3', *%w[-screen 0 800x600x24 -nolisten tcp -noreset],
                       3 => writer, %i[out err] => File::NULL)
        writer.close
        @display = ":#{reader.readline.chomp}"
        yield
      ensure
        Process.kill(:TERM, server) && Process.wait(server) if server
      end
    end
  end
end
