# frozen_string_literal: true

require_relative '../support/game_folder'

# `require` and its kin.
class ScriptsTest < Minitest::Test
  include GameFolder

  def test_scripts_load_once_whatever_their_case
    write('Lib/Player.rb', "puts :player\nrequire_relative 'PARTS\\\\gun'")
    write('Lib/parts/Gun.RB', 'puts :gun')
    write('Lib/parts/stage.rb', 'puts :stage')
    output = game(<<~RUBY)
      $LOAD_PATH << 'Lib'
      p [require_relative('lib/player'), require('./LIB/player.rb'), require('player'), require('DXRuby')]
      load 'lib/Parts/Stage.rb'
    RUBY

    assert_equal "player\ngun\n[true, false, false, false]\nstage\n", output
  end

  def test_a_shift_jis_script_requires_a_japanese_name_in_a_japanese_folder
    write('遊び/表.rb', 'puts 1')

    assert_equal "1\n", game("#!ruby -Ks\nrequire_relative '表'".encode('Windows-31J'), name: '遊び/main.rb')
  end

  def test_load_errors_stay_true
    write('Outer.rb', "puts :once\nrequire 'no_such_library'")
    %w[ab.rb AB.rb].each { write(_1) }

    assert_match(/\Aonce\n[^\n]*no_such_library \(LoadError\)/,
                 game("$stdout.sync = true\nrequire './outer'"))
    needs_twins
    assert_match(/AB\.rb or .*ab\.rb \(LoadError\)/, game("require './Ab'"))
  end

  def test_windows_binaries_of_ayame_and_dxruby_give_way_to_ours
    write('ayame.so', 'MZ')
    write('lib/dxruby.so', 'MZ')

    assert_equal "Ayame\n", game("require_relative 'lib/dxruby.so'\nrequire_relative 'ayame'\np Ayame")
  end

  def test_a_pattern_finds_a_library_beside_the_games_folder
    write('lib/Widgets/button.rb', '')
    source = "puts Dir[File.expand_path('../lib/widgets/*.rb', __dir__)].map { File.basename(_1) }"

    assert_equal "button.rb\n", game(source, name: 'sample/main.rb', chdir: "#{@folder}/sample")
  end

  def test_kagari_run_forgives_case_from_the_first_line
    write('Title.rb', 'puts :title')
    write('main.rb', "require_relative 'title'\nrequire 'DXRuby'\nputs Window.width")

    assert_equal "title\n640\n", run_ruby(KAGARI, 'run', 'main.rb', chdir: @folder).first
  end

  def test_autoload_and_the_functions_of_kernel
    %w[Boss Title Rules Sky].each { write("Lib/#{_1}.rb", "#{_1} = :#{_1.downcase}") }
    output = game(<<~'RUBY')
      autoload :Boss, './lib/boss'
      Kernel.require './LIB/title'
      Kernel.load 'lib\rules.rb'
      Kernel.require_relative 'lib/sky'
      p [Boss, Title, Rules, Sky]
    RUBY

    assert_equal "[:boss, :title, :rules, :sky]\n", output
  end

  def test_an_error_in_a_script_shows_none_of_our_frames
    write('Stage.rb', "raise 'mine'")
    output = game("require_relative 'stage'")

    assert_match(/Stage\.rb:1:.*mine/, output)
    refute_match(%r{/lib/kagari/}, output)
  end

  def test_a_game_keeps_its_own_load_and_open
    write('main.rb', "def load = 1\ndef open = 2\nrequire 'dxruby'\ndef test = 3\np [load, open, test]")

    assert_equal "[1, 2, 3]\n", run_ruby(KAGARI, 'run', 'main.rb', chdir: @folder).first
  end

  LOCK = "GEM\n  specs:\n    dxruby (1.4.6)\n\nPLATFORMS\n  x86-mingw32\n\n" \
         "DEPENDENCIES\n  dxruby (~> 1.4.5)\n"
  NO_BUNDLE = { 'BUNDLE_GEMFILE' => nil }.freeze

  def test_a_gemfile_that_names_dxruby
    write('Gemfile', "ruby '2.6.5'\ngem 'dxruby', '~> 1.4.5'\ngem 'optparse'\n")
    write('Gemfile.lock', LOCK)
    ["require 'bundler/setup'\nrequire 'dxruby'", "require 'bundler'\nBundler.require",
     "require 'dxruby'\nrequire 'bundler/setup'", "gem 'dxruby'\nrequire 'dxruby'"].each do |start|
      write('main.rb', "#{start}\np [Window.width, File.exist?('GEMFILE')]")

      assert_match(/^\[640, true\]\n\z/, run_ruby(KAGARI, 'run', 'main.rb', env: NO_BUNDLE).first)
      assert_equal LOCK, disk['Gemfile.lock']
    end
  end

  def test_another_gem_that_is_missing_is_still_an_error
    write('Gemfile', "gem 'dxruby'\ngem 'chipmunk'\ngem 'no_such_gem'\n")

    assert_match(/no_such_gem/, game("require 'bundler/setup'", env: NO_BUNDLE))
  end
end
