# frozen_string_literal: true

require_relative 'command'
require_relative 'tools'
require 'kagari/cli'
require 'kagari/cli/pack'

# For tests of `kagari pack`, with runtimes of a few bytes. The game is in my_game, in an empty folder.
module PackingHelper
  include CommandHelper
  include Tools

  STANDARD = {
    'json.rb' => "require 'json/common'", 'json/common.rb' => "require 'ostruct'", 'ARCH/json/ext.so' => '',
    'ostruct.rb' => '', 'set.rb' => '', 'csv.rb' => "# require 'yaml'\nrequire_relative 'time'",
    'time.rb' => '', 'yaml.rb' => '', 'logger.rb' => '', 'rubygems.rb' => '', 'ARCH/rbconfig.rb' => '',
    'ARCH/enc/euc_jp.so' => ''
  }.transform_keys { "ruby/lib/ruby/3.3.0/#{_1}" }.freeze
  RUNTIME = { 'ruby/lib/core' => 'Ruby', 'native/3.3/kagari_native.so' => '', 'native/engine' => '',
              'native/3.1/kagari_native.so' => '', 'licenses/sdl.txt' => 'zlib',
              'licenses/versions.txt' => '', **STANDARD }.freeze
  ASSETS = %w[fonts/ume-pgo4.ttf fonts/ume-tgo4.ttf fonts/ume-pmo3.ttf fonts/ume-tmo3.ttf
              sound-font.sf2].freeze
  # The headers of a 64-bit Windows program with no sections.
  PROGRAM = ['MZ', 64, 'PE', 0x8664, 0, 240, 0x22, 0x20B, 4096, 512, 4096, 1024, 16]
            .pack('a60Va4v2x12v3x30V2x16V2x44V').ljust(1024, "\0").freeze

  def self.write_tree(folder, files)
    files.each do |name, text|
      FileUtils.mkdir_p(File.dirname("#{folder}/#{name}"))
      File.binwrite("#{folder}/#{name}", text)
    end
  end

  def self.runtimes
    @runtimes ||= Dir.mktmpdir('kagari-runtimes').tap do |folder|
      Minitest.after_run { FileUtils.remove_entry(folder) }
      write_tree("#{folder}/x64-mingw-ucrt", RUNTIME.merge('launcher.exe' => PROGRAM))
      write_tree("#{folder}/x86_64-linux-gnu", RUNTIME.merge('launcher' => 'launcher'))
      write_tree("#{folder}/assets", ASSETS.to_h { [_1, ''] })
    end
  end

  def before_setup
    super
    ENV['KAGARI_RUNTIMES'] = PackingHelper.runtimes
    files 'main.rb' => "require 'kagari'\n"
  end

  def files(texts) = PackingHelper.write_tree(path('my_game'), texts)
  def packed(name = '', system: 'linux') = path("my_game/dist/my_game-#{system}/#{name}")

  def tree(folder)
    Dir.glob('**/*', File::FNM_DOTMATCH, base: folder).select { File.file?("#{folder}/#{_1}") }.sort
  end

  def game_files = tree(packed('game-files'))

  # In this process, which is several times quicker. It is for Linux unless told otherwise.
  def pack(*arguments, from: 'my_game')
    arguments = ['--linux'] if arguments.empty?
    status = 0
    out, err = capture_io do
      Dir.chdir(path(from)) { TestHelper::Internal::CLI.main(['pack', *arguments]) }
    rescue SystemExit => e
      status = e.status
    end
    Result.new(out.force_encoding('UTF-8'), err.force_encoding('UTF-8'), status)
  end

  def pack!(...) = pack(...).tap { assert_equal 0, _1.status, _1.err }

  # One line, and not a file changed.
  def assert_not_packed(pattern)
    snapshot = -> { [Dir.glob('**/*', File::FNM_DOTMATCH, base: @folder), tree(@folder).map { read(_1) }] }
    before = snapshot.call
    result = yield
    assert_refused pattern, result
    assert_equal 1, result.err.lines.size, result.err
    assert before == snapshot.call, 'files were changed'
  end
end
