# frozen_string_literal: true

require_relative '../support/packing'

# Which files of the game's folder go in.
class PackFilesTest < Minitest::Test
  include PackingHelper

  def link(target, name)
    windows_lacks 'links for an ordinary user'
    File.symlink(target, path("my_game/#{name}"))
  end

  def test_it_takes_the_folder_and_lists_what_went_in
    files '絵/火 1.png' => 'fire', 'lib/ship.rb' => ''
    listing = pack!.out

    assert_equal ['lib/ship.rb', 'main.rb', '絵/火 1.png'], game_files
    assert_equal 'fire', File.read(packed('game-files/絵/火 1.png'))
    assert_includes listing, 'lib/ship.rb, main.rb, 絵/火 1.png'
  end

  def test_it_leaves_out_version_control_dotfiles_and_tests_and_says_why
    files '.git/config' => '', 'art/.svn/x' => '', 'CVS/Root' => '', '.env' => 'KEY=1',
          'art/.env.local' => '',
          'test/a.rb' => '', 'spec/b.rb' => '', 'game_test.rb' => "require 'minitest'\nclass A; end",
          'main.rb~' => '', 'art/Thumbs.db' => ''
    listing = pack!.out

    assert_equal ['main.rb'], game_files
    ['.git/ (version control)', '.env (a dotfile)', 'test/ (a test)'].each { assert_includes listing, _1 }
  end

  def test_a_part_of_the_game_is_not_taken_for_a_test
    files 'main.rb' => "require_relative 'test_stage'", 'test_stage.rb' => 'MAP = []',
          'scenes/sound_test.rb' => 'class SoundTest; end', 'maps/test/1.txt' => ''
    pack!

    assert_equal %w[main.rb maps/test/1.txt scenes/sound_test.rb test_stage.rb], game_files
  end

  def test_a_folder_to_save_in_stays_though_it_is_empty
    files 'save/.gitkeep' => '', 'shots/1.png' => '', '.gitignore' => 'shots/*'
    pack!

    %w[save shots].each { assert_empty Dir.children(packed("game-files/#{_1}")) }
  end

  def test_earlier_packs_are_left_out_wherever_they_are
    files 'levels.zip' => 'PK'
    pack! '--windows', '--out', '.'
    pack! '--linux', '--out', 'old/1'
    2.times { pack! }

    assert_equal %w[levels.zip main.rb], Dir.children(packed('game-files')).sort
  end

  def test_gitignore_is_read_as_windows_saves_it
    files '秘密.txt' => '', 'a.psd' => ''
    text = "秘密.txt \r\n\r\n*.psd"
    ["\uFEFF#{text}", "\uFEFF#{text}".encode('UTF-16LE'), text.encode('CP932')].each do |bytes|
      files '.gitignore' => bytes
      pack!

      assert_equal ['main.rb'], game_files, bytes.encoding
    end
  end

  def test_gitignore_agrees_with_git
    rules = %w[a /a a/ *.c !*.c b/* b/** **/b a/**/x.c !a/b !b [ab]/x.c [!a] ?.c a/b/ * !*/ \\#d #d {a,b} a*c
               **]
    names = %w[a b].flat_map do |top|
      ["#{top}/x.c", "#{top}/a/x.c", "#{top}/b/y.h", "#{top}/#d"]
    end + %w[x.c abc]
    files(names.to_h { [_1, ''] })
    tool('git', 'init', '-q', chdir: @folder)
    random = Random.new(1)
    60.times do
      places = { 'my_game/.gitignore' => rules, 'my_game/a/.gitignore' => rules,
                 '.gitignore' => rules - %w[* **] }
      places.each { |name, choice| write(name, choice.sample(2, random:).join("\n")) }
      listed = tool('git', 'ls-files', '-o', '--exclude-per-directory=.gitignore', chdir: path('my_game'))
      next if listed.empty?

      taken = Internal::Pack::Folder.new(path('my_game')).files.keys

      assert_equal listed.split.grep_v(/gitignore/).sort, taken.sort, places.keys.map { read(_1) }.inspect
    end
  end

  def test_a_repository_that_ignores_the_whole_game_does_not_empty_it
    FileUtils.mkdir(path('.git'))
    write '.gitignore', '*'
    files 'a.png' => ''
    pack!

    assert_equal %w[a.png main.rb], game_files
  end

  def test_a_link_to_outside_is_named_and_not_followed
    PackingHelper.write_tree(path('my_game_private'), 'key' => 'secret')
    link '../my_game_private/key', 'key'
    link path('my_game_private'), 'private'
    listing = pack!.out

    assert_equal ['main.rb'], game_files
    assert_includes listing, "key (a link to outside the folder, #{path('my_game_private/key')})"
    assert_includes listing, 'private/ (a link to outside'
  end

  def test_a_link_within_the_folder_becomes_a_copy_unless_its_target_is_left_out
    files 'art/a.png' => 'A', '.env' => 'KEY=1', 'drafts/b.png' => '', '.gitignore' => 'drafts'
    { 'art' => 'pictures', 'art/a.png' => 'icon.bmp', '.env' => 'settings', 'drafts' => 'more',
      '..' => 'art/up', 'nothing' => 'broken', 'self' => 'self' }.each do |target, name|
      link target, name
    end
    pack!

    assert_equal %w[art/a.png icon.bmp main.rb pictures/a.png], game_files
    refute File.symlink?(packed('game-files/icon.bmp'))
  end

  def test_a_pipe_is_not_read
    windows_lacks 'named pipes among files'
    File.mkfifo(path('my_game/pipe'))

    assert_includes pack!.out, 'pipe (not a file)'
  end

  def test_a_name_in_shift_jis_is_packed_as_unicode
    skip 'this system has no names that are not Unicode' unless RUBY_PLATFORM.include?('linux')
    File.write("#{path('my_game')}/".b + '音.wav'.encode('CP932').b, '')
    pack!

    assert_equal %w[main.rb 音.wav], game_files
  end

  def test_names_that_windows_cannot_hold_are_refused_for_it_alone
    skip 'this system cannot hold them' unless RUBY_PLATFORM.include?('linux')
    { %w[a:b.png] => /"a:b.png" cannot be/, %w[aux.rb] => /"aux.rb" cannot be/,
      %w[A.png a.png] => /A.png and a.png would be one file/ }.each do |names, message|
      files(names.to_h { [_1, ''] })
      assert_not_packed(message) { pack '--linux', '--windows' }
      pack!
      FileUtils.rm(names.map { path("my_game/#{_1}") })
    end
  end

  def test_a_script_in_the_home_folder_does_not_give_away_all_that_is_there
    home = ENV.fetch('HOME', nil)
    ENV['HOME'] = path('my_game')

    assert_not_packed(/all of .*my_game would be packed/) { pack }
    pack! '--linux', '--root', '.'
  ensure
    ENV['HOME'] = home
  end
end
