# frozen_string_literal: true

# Uses the installed `kagari` command as someone would whose folders have Japanese names.
# bin/test-gem has Ruby require this, since Ruby itself may garble the folder of a main script.
require 'minitest/autorun'
require 'open3'
require 'tmpdir'

class JapaneseFoldersTest < Minitest::Test
  GAME = <<~RUBY
    require 'dxruby'
    require_relative '部品'
    Image.new(8, 8, C_RED).save("\#{__dir__}/絵.png")
    puts [WORD, DATA.read.chomp, ARGV[0], __FILE__ == $0, Image.load('絵.png').width].join(' ')
    Window.loop { Window.draw_font(0, 0, WORD, Font.new(24, 'Ume Gothic')) }
    __END__
    後
  RUBY

  def kagari(*arguments, chdir:)
    command = "load Gem.activate_bin_path('kagari', 'kagari')"
    output, status = Open3.capture2e(RbConfig.ruby, '-e', command, '--', *arguments, chdir:)
    assert_predicate status, :success?, output
    output.force_encoding('UTF-8')
  end

  def test_a_game_runs_and_saves
    Dir.mktmpdir do |scratch|
      Dir.mkdir(folder = "#{scratch}/私の ゲーム")
      File.write("#{folder}/遊び.rb", GAME)
      File.write("#{folder}/部品.rb", "WORD = '篝火'")
      said = kagari(*%w[run 遊び.rb --headless --frames 2 --watch --screenshot 画面.png -- 引数], chdir: folder)

      assert_equal "篝火 後 引数 true 8\n", said
      assert_path_exists "#{folder}/画面.png"
    end
  end

  # No code page has both of these languages.
  def test_a_name_outside_the_code_page_keeps_its_flags_and_its_folder
    Dir.mktmpdir do |scratch|
      Dir.mkdir("#{scratch}/놀이 é")
      File.write("#{scratch}/놀이 é/Data.txt", 'found')
      File.write("#{scratch}/놀이 é/게임.rb", <<~RUBY.encode('Windows-31J'))
        #!ruby -Ks\r
        require 'dxruby'
        Dir.chdir(__dir__)
        print '表'.encoding, ' ', File.read('.\\\\DATA.TXT'), ' ', __FILE__ == $0
      RUBY

      assert_match(/^Windows-31J found true\z/, kagari('run', '놀이 é/게임.rb', '--headless', chdir: scratch))
    end
  end

  def test_plain_ruby_starts_it_too
    Dir.mktmpdir do |scratch|
      Dir.mkdir(folder = "#{scratch}/私の ゲーム")
      File.write("#{folder}/部品.rb", "WORD = '篝火'")
      %w[dxruby kagari].each do |library|
        File.write("#{folder}/main.rb", <<~RUBY)
          require '#{library}'
          require_relative '部品'
          print WORD, File.exist?("\#{__dir__}/部品.rb")
        RUBY
        said, = Open3.capture2e(RbConfig.ruby, 'main.rb', chdir: folder)

        assert_equal '篝火true', said.force_encoding('UTF-8')
      end
    end
  end

  def test_the_other_commands_work
    Dir.mktmpdir do |scratch|
      assert_match(/^ok +Japanese font.*\nok +MIDI sound font/, kagari('doctor', chdir: scratch))
      kagari('new', '篝', chdir: scratch)
      File.write("#{scratch}/篝/先.rb", 'print :first')

      assert_match(/first/, kagari(*%w[run main.rb --headless --frames 2 --watch -E cp932 -r 先.rb],
                                   chdir: "#{scratch}/篝"))
      %w[preview edit].each { kagari(_1, *%w[fire --headless --frames 2], chdir: "#{scratch}/篝") }
    end
  end
end
