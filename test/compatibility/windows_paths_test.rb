# frozen_string_literal: true

require 'test_helper'
require 'fileutils'
require 'pathname'
require 'dxruby'

class WindowsPathsTest < Minitest::Test
  def setup
    @folder = File.realpath(Dir.mktmpdir)
    write('Probe', '')
    skip 'this file system ignores letter case' if File.identical?("#{@folder}/Probe", "#{@folder}/probe")
  end

  def teardown = FileUtils.remove_entry(@folder)

  def write(name, bytes)
    path = File.join(@folder.b, name.b)
    FileUtils.mkdir_p(File.dirname(path))
    File.binwrite(path, bytes)
  end

  def picture(name, width)
    path = File.join(@folder, 'new.png')
    Image.new(width, 1).save(path)
    write(name, File.binread(path))
  end

  def width(path) = Dir.chdir(@folder) { Image.load(path).width }

  def game(source, name: 'main.rb', env: { 'LC_ALL' => 'C.UTF-8' })
    write(name, source.b.sub(/\A(#!.*\n)?/) { |flags| "#{flags}require 'dxruby'\n" })
    run_ruby(name, chdir: @folder, env:).first.force_encoding('UTF-8')
  end

  def test_asset_paths_as_windows_reads_them
    picture('Data/Hero.PNG', 3)
    write('main.rb', '')
    ['data/hero.png', 'DATA\\Hero.png', '.\\data\\\\hero.png', 'data./hero.png ', 'main.rb/../Data/Hero.PNG',
     'none/../data/hero.png', "#{@folder.upcase}/data/hero.png", Pathname('data/hero.png')].each do |path|
      assert_equal 3, width(path), path
    end
  end

  def test_an_exact_match_wins_and_two_others_are_both_named
    picture('ab.png', 1)
    picture('AB.png', 2)

    assert_equal [1, 2], [width('ab.png'), width('AB.png')]
    assert_match(/AB\.png or ab\.png/, assert_raises(DXRubyError) { width('Ab.png') }.message)
  end

  def test_folders_that_differ_in_case_are_all_searched
    picture('img/a.png', 1)
    picture('Img/b.png', 2)

    assert_equal [1, 2], [width('IMG/a.png'), width('img/b.png')]
  end

  # The second byte of 表 in Shift_JIS is a backslash.
  def test_shift_jis_in_the_program_or_on_the_disk
    picture('絵/表示.png', 1)
    picture('ソ/表.png'.encode('Windows-31J'), 2)
    mixed = ('絵/'.b + '表示.png'.encode('Windows-31J').b).force_encoding('Windows-31J')

    assert_equal [1, 1, 1],
                 [width('絵\\表示.PNG'.encode('Shift_JIS')), width('絵/表示.png'.encode('EUC-JP')), width(mixed)]
    assert_equal [2, 2], [width('ソ/表.png'), width('ソ/表.png'.encode('Windows-31J').b)]
  end

  def test_saving_finds_the_folder_and_replaces_no_other_file
    picture('Shots/a.png', 1)
    Dir.chdir(@folder) { Image.new(2, 1).save('shots\\A.png') }

    assert_equal [1, 2], [width('Shots/a.png'), width('Shots/A.png')]
  end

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
    write('ab.rb', '')
    write('AB.rb', '')

    assert_match(/\Aonce\n[^\n]*no_such_library \(LoadError\)/,
                 game("$stdout.sync = true\nrequire './outer'"))
    assert_match(/AB\.rb or .*ab\.rb \(LoadError\)/, game("require './Ab'"))
  end

  def test_windows_binaries_of_ayame_and_dxruby_give_way_to_ours
    write('ayame.so', 'MZ')
    write('lib/dxruby.so', 'MZ')

    assert_equal "Ayame\n", game("require_relative 'lib/dxruby.so'\nrequire_relative 'ayame'\np Ayame")
  end

  def test_rubys_own_file_methods_find_a_games_files
    write('Data/Map.TXT', 'map')
    output = game(<<~'RUBY')
      p [File.exist?('data/map.txt'), File.read('data\map.txt'), open('DATA/map.txt', &:read)]
      p [Dir.glob('data/*.txt'), Dir.children("#{__dir__}/data"), File.exist?('data/none')]
      File.open('data/map.txt', 'w') { |file| file << 'new' }
      p [File.read('Data/Map.TXT'), File.read('Data/map.txt')]
    RUBY

    assert_equal [[true, 'map', 'map'], [['Data/Map.TXT'], ['Map.TXT'], false], %w[map new]].map(&:inspect),
                 output.lines(chomp: true)
  end

  def test_new_files_and_folders_go_in_the_folder_that_is_there
    write('Save/Log.txt', 'a')
    Dir.chdir(@folder) do
      FileUtils.mkdir_p('save/slot')
      File.open('save/new.txt', 'a') { |file| file << 'n' }
      File.write(Pathname('save/log.txt'), 'b', mode: 'a')

      assert_equal %w[Probe Save Save/Log.txt Save/new.txt Save/slot], Dir.glob('**/*').sort!
      assert_equal 'ab', File.read('Save/Log.txt')
    end
  end

  def test_a_pattern_finds_a_library_beside_the_games_folder
    write('lib/Widgets/button.rb', '')
    source = "puts Dir[File.expand_path('../lib/widgets/*.rb', __dir__)].map { File.basename(_1) }"

    assert_equal "button.rb\n", game(source, name: 'sample/main.rb')
  end

  def test_folders_are_listed_in_alphabetical_order
    names = %w[!last a1 A2 b1 b2 B3 c1 c2 c3]
    names.shuffle(random: Random.new(1)).each { |name| write("Stages/#{name}", '') }
    folder = File.join(@folder, 'stages')

    assert_equal [names] * 3,
                 [Dir.children(folder), Dir.each_child(folder).to_a, Dir.open(folder, &:children)]
    assert_equal [['.', '..', *names]] * 3,
                 [Dir.entries(folder), Dir.foreach(folder).to_a, Dir.open(folder, &:to_a)]
  end

  def test_kagari_run_forgives_case_from_the_first_line
    write('Title.rb', 'puts :title')
    write('main.rb', "require_relative 'title'\nrequire 'DXRuby'\nputs Window.width")

    assert_equal "title\n640\n", run_ruby(KAGARI, 'run', 'main.rb', chdir: @folder).first
  end

  def test_japanese_files_can_be_read_where_no_locale_is_set
    write('遊び/台本.txt', 'あ,い')
    write('遊び/表.rb', 'puts 1')
    source = "require_relative '表'\nputs File.read('遊び/台本.TXT').split(',').last"

    assert_equal "1\nい\n", game(source, name: '遊び/main.rb', env: { 'LC_ALL' => 'C' })
  end
end
