# frozen_string_literal: true

require_relative 'ruby_sdk'

module Release
  # Kagari itself, compiled for one platform with release/CMakeLists.txt.
  class Engine
    include Steps

    # What a library may expect of the machine. Anything else has to be in the gem.
    SYSTEM = Regexp.union(
      /\A(lib(c|m|dl|pthread|rt|gcc_s)\.so|ld-linux|x64-ucrt-ruby|api-ms-win-crt-)/,
      *%w[advapi32 comdlg32 gdi32 imm32 kernel32 ole32 oleaut32 setupapi shell32 shlwapi user32 version winmm
          ws2_32].map { /\A#{_1}\.dll\z/i }
    )

    def initialize(platform, rubies = [])
      @platform = platform
      @rubies = rubies
      @folder = platform.dist('build', platform.name)
    end

    # The folder that becomes lib/kagari/native.
    def native = File.join(@folder, 'native')

    def build
      Dependency.all(@platform).each(&:build)
      @rubies.each { RubySdk.new(@platform, _1).build }
      logged("#{@platform.label}/kagari") do
        options = { RUBIES: @rubies, RUBY_SDKS: @platform.folder('rubies'), CMAKE_INSTALL_PREFIX: @folder,
                    QUICK: @platform.quick? }
        run(*@platform.cmake_command("#{ROOT}/release", @folder, options), env: @platform.environment)
        fresh(native)
        ninja('install')
        Dir["#{native}/**/*.{so,dll}"].each { add_libraries_of(_1) }
        Dir["#{native}/**/*.{so,so.*,dll}"].each { @platform.finish(_1, libraries: native) }
      end
      self
    end

    # The program that checks the pinned frames. It has to run beside the engine.
    def frame_hashes
      logged("#{@platform.label}/frame_hashes") { ninja('frame_hashes') }
      File.join(@folder, "frame_hashes#{'.exe' if @platform.windows?}")
    end

    private

    def ninja(target)
      run('ninja', '-C', @folder, "-j#{JOBS}", '-k', '20', target, env: @platform.environment)
    end

    def add_libraries_of(binary)
      @platform.libraries_of(binary).grep_v(SYSTEM).reject { File.exist?("#{native}/#{_1}") }.each do |name|
        built = Dir["#{@platform.prefix}/{bin,lib}/#{name}"].first
        raise Error, "#{File.basename(binary)} needs #{name}, which a user's machine may lack" unless built

        cp(built, native)
        add_libraries_of(built)
      end
    end
  end
end
