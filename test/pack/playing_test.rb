# frozen_string_literal: true

require_relative '../support/packing'

# What happens inside a pack. This Ruby stands in for the launcher; test/pack/real has the real ones.
class PackPlayingTest < Minitest::Test
  include PackingHelper

  COUNTER = <<~RUBY
    require 'dxruby'
    count = File.exist?('count.txt') ? File.read('count.txt').to_i + 1 : 1
    File.write(File.join(__dir__, 'count.txt'), count)
    print count
  RUBY
  # ruby.exe lacks the launcher's UTF-8 code page.
  USER = WINDOWS ? 'user' : '利用者'

  def home = Dir[path("#{USER}/kagari/*")].first

  def start(*arguments, pack: packed, env: {})
    env = { 'APPDATA' => path(USER), 'XDG_DATA_HOME' => path(USER), 'KAGARI_START_FOLDER' => @folder,
            'LC_ALL' => 'C.UTF-8', **env }
    options = File.readlines("#{pack}/runtime/options.txt", chomp: true, encoding: 'UTF-8')
    command = [RbConfig.ruby, *Internal::CLI::RunOptions.load_path_flags, *options, *arguments]
    out, err, status = Open3.capture3(env, *command, chdir: "#{pack}/game-files")
    Result.new(out.force_encoding('UTF-8'), err.force_encoding('UTF-8'), status.exitstatus)
  end

  def printed(...) = start(...).tap { assert_equal ['', 0], [_1.err, _1.status] }.out

  def version(texts)
    files texts
    pack!
    printed
  end

  def test_the_script_is_a_main_script_in_the_game_s_folder
    files 'src/run.rb' => "p $0 == __FILE__, ARGV, DATA.read, File.read('a.txt'), " \
                          "__dir__ == File.realpath('src')\n__END__\ndata", 'a.txt' => 'A'
    pack! 'src/run.rb', '--linux', '--root', '.', '--name', 'my_game'

    assert_equal %(true\n["--easy"]\n"data"\n"A"\ntrue\n), printed('--easy')
  end

  def test_it_starts_where_it_was_packed_from_as_under_kagari_run
    files 'shared.rb' => '', '面/main.rb' => "require './../shared'\nFile.write('b', print(File.read('a')))",
          '面/a' => 'A'
    pack! '--linux', '--root', '..', from: 'my_game/面'

    assert_equal 'A', printed
    assert_path_exists "#{home}/game/面/b"
  end

  def test_saves_outlive_the_pack_and_never_touch_it
    assert_equal '1', version('main.rb' => COUNTER)
    assert_equal ['main.rb'], game_files
    FileUtils.remove_entry(path('my_game/dist'))

    assert_equal '2!', version('main.rb' => "#{COUNTER}print '!'")
  end

  def test_a_new_version_changes_its_own_files_but_not_the_player_s
    main = "File.write('best.txt', 'player') if File.read('a.txt') == '1'\n" \
           "print Dir['**/*'].grep_v(/rb/).map { File.file?(_1) ? File.read(_1) : _1 }.join(' ')"
    version 'main.rb' => main, 'a.txt' => '1', 'best.txt' => 'maker', 'stage/cut.txt' => 'cut'
    FileUtils.remove_entry(path('my_game/stage'))

    assert_equal '2 player new', version('a.txt' => '2', 'best.txt' => 'MAKER', 'new.txt' => 'new')
  end

  def test_a_save_that_a_later_version_happens_to_ship_stays_the_player_s
    version 'main.rb' => COUNTER

    assert_equal '2', version('count.txt' => '99')
  end

  def test_a_save_that_the_player_erased_stays_erased
    assert_equal '1', version('main.rb' => "print File.delete(*Dir['*.dat'])", 'save.dat' => '')
    assert_equal '0', printed
  end

  def test_another_maker_s_game_of_the_same_name_has_its_own_saves
    version 'main.rb' => COUNTER

    assert_match(/\A\h{8}\n\z/, read('my_game/.kagari-id').delete("\r"))
    assert_equal '1', version('.kagari-id' => "\uFEFFanother\r\n")
  end

  def test_with_no_folder_of_its_own_it_still_starts
    files 'main.rb' => "print File.read('a.txt')", 'a.txt' => 'A'
    pack!
    write USER, 'a file'

    assert_equal 'A', printed
  end

  def test_an_error_is_logged_with_its_place
    errors = { "\nraise '敵がいない'" => /main.rb:2:.*敵がいない/, "abort 'No pad'" => /No pad/ }
    # A pack's Ruby is 3.3. A later one that stands in for it hides this error from `at_exit`.
    errors['def'] = /main.rb.*SyntaxError/m if RUBY_VERSION < '3.4'
    errors.each do |source, message|
      files 'main.rb' => source
      pack!

      assert_equal 1, start.status
      assert_match message, File.read("#{home}/error.log", encoding: 'UTF-8')
    end
  end

  def test_an_error_is_shown_with_the_log_s_path
    files 'main.rb' => <<~RUBY
      Kagari.const_get(:Internal)::Desktop.define_singleton_method(:show_error) { |*words| puts words }
      raise 'Ouch'
    RUBY
    pack!

    assert_match(/\Amy_game\nmain.rb:2:.*Ouch.*saved in .*#{USER}.kagari.my_game-\h+.error.log/m, start.out)
  end

  def test_leaving_is_no_error
    files 'main.rb' => 'exit 3'
    pack!

    assert_equal 3, start.status
    refute_path_exists "#{home}/error.log"
  end

  def test_it_takes_the_flags_of_kagari_run
    files 'main.rb' => "require 'dxruby'\nprint ARGV\nWindow.loop { print 'Z' if Input.key_push?(K_Z) }"
    write 'keys.txt', "# kagari input 1\n2 down K_Z\n"
    pack!

    assert_equal '["a"]Z', printed(*%w[--kagari --frames 3 --input keys.txt --screenshot last.png -- a])
    assert_path_exists path('last.png')
    assert_refused(/--frames must be/, start('--kagari', '--frames', 'x'))
  end

  def test_an_encoding_is_passed_on
    files 'main.rb' => "require 'dxruby'\nprint File.read('a.txt').encode('UTF-8')",
          'a.txt' => '火'.encode('CP932')
    pack! '--linux', '-E', 'cp932'

    assert_equal '火', printed
  end

  def test_bundler_and_gem_have_nothing_left_to_do
    skip 'needs Bundler' unless $LOAD_PATH.resolve_feature_path('bundler')
    gemspec = "Gem::Specification.new('dice', '1.0') { _1.summary = _1.author = 'Dice' }"
    PackingHelper.write_tree(path('dice'), 'dice.gemspec' => gemspec, 'lib/dice.rb' => 'ROLL = 4')
    files 'Gemfile' => "gem 'dxruby'\ngem 'dice', path: '../dice'",
          'main.rb' => "require 'bundler/setup'\nBundler.require\ngem 'dice'\nprint ROLL, Window.width"
    pack!
    FileUtils.remove_entry(path('dice'))

    assert_equal '4640', printed
  end
end
