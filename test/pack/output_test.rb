# frozen_string_literal: true

require_relative '../support/packing'

# The command's words, and the folder and the zip that it writes.
class PackOutputTest < Minitest::Test
  include PackingHelper

  def made = Dir.children(path('my_game/dist')).sort

  def test_it_packs_for_both_systems
    pack! '--windows', '--linux'

    assert_equal %w[my_game-linux my_game-linux.zip my_game-windows my_game-windows.zip], made
    assert_path_exists packed('my_game.exe', system: 'windows')
    assert File.executable?(packed('my_game')) unless WINDOWS
  end

  def test_the_name_is_the_script_s_unless_that_says_nothing
    files 'boss.rb' => '', 'con.rb' => '' unless WINDOWS
    pack! 'my_game/main.rb', '--linux', from: '.'
    pack! '--linux', '--name', '星 2'
    %w[boss.rb con.rb].each { pack! _1, '--linux' } unless WINDOWS

    assert_equal [*(%w[boss-linux con_-linux] unless WINDOWS), 'my_game-linux', '星 2-linux'],
                 made.grep_v(/zip/)
  end

  def test_the_zip_holds_the_folder_with_its_names_and_modes
    files '絵/火.png' => Random.new(1).bytes(3 << 20), 'empty.txt' => '', 'save/.gitkeep' => ''
    pack!
    tool('unzip', '-q', 'my_game/dist/my_game-linux.zip', chdir: @folder)
    copy = path('my_game-linux')

    assert_equal tree(packed), tree(copy)
    assert(tree(copy).all? { FileUtils.identical?(packed(_1), "#{copy}/#{_1}") })
    assert_equal(['my_game'], tree(copy).select { File.executable?("#{copy}/#{_1}") }) unless WINDOWS
    assert File.directory?("#{copy}/game-files/save")
    assert_equal 1 << 11, read('my_game/dist/my_game-linux.zip').unpack1('v', offset: 6), 'the flag for UTF-8'
  end

  def test_japanese_folders_need_no_locale
    FileUtils.mv(path('my_game'), path('私の ゲーム'))
    PackingHelper.write_tree(path('私の ゲーム'), 'main.rb' => "require_relative '敵'", '敵.rb' => '',
                                             '.gitignore' => '没')
    result = kagari('pack', '--linux', '--out', '../配布', env: { 'LC_ALL' => 'C' }, chdir: path('私の ゲーム'))

    assert_equal ['', 0], [result.err, result.status]
    assert_path_exists path('配布/私の ゲーム-linux/game-files/敵.rb')
  end

  def test_a_new_pack_replaces_its_own_files_and_keeps_those_that_were_added
    files 'old.png' => ''
    pack!
    File.write(packed('README.txt'), 'By hand')
    File.delete(path('my_game/old.png'))

    assert_match(/kept +README.txt/, pack!.out)
    assert_equal [['main.rb'], 'By hand'], [game_files, File.read(packed('README.txt'))]
  end

  def test_it_never_replaces_what_it_did_not_make
    ['my_game-linux/photo.jpg', 'my_game-linux/runtime/pack.txt', 'my_game-linux',
     'my_game-linux.zip'].each do |name|
      PackingHelper.write_tree(path('out'), name => 'mine')
      assert_not_packed(/my_game-linux(.zip)? is in the way/) do
        pack '--windows', '--linux', '--out', '../out'
      end
      FileUtils.remove_entry(path('out'))
    end
  end

  def test_bad_input_is_one_line
    write 'notes.txt', ''
    { %w[no.rb --linux] => /no.rb: there is no such file/, %w[--mac] => /no --mac; it packs for --windows, /,
      %w[main.rb] => /say which system/, %w[main.rb windows] => /unexpected "windows"/,
      %w[.. --linux] => /no main.rb in/, %w[../notes.txt --linux] => /not a Ruby script/,
      %w[--linux --out] => /missing argument: --out/, %w[--linux --out ../notes.txt] => /not a folder/,
      %w[--linux --out ../notes.txt/a] => /cannot write/, %w[--linux --name ../x] => /--name must be/,
      %w[--linux --name runtime] => /cannot be called runtime/, %w[--linux --root main.rb] => /not a folder/,
      %w[--windows --icon no.png] => /icon no.png: No such file/, %w[--windows --icon main.rb] => /the icon/,
      %w[--linux -E klingon] => /-E must name/ }.each do |arguments, message|
      assert_not_packed(message) { pack(*arguments) }
    end
  end

  def test_a_missing_runtime_is_named
    ENV['KAGARI_RUNTIMES'] = @folder

    assert_not_packed(/no runtime for Linux/) { pack }
  end

  def test_a_checkout_says_what_it_builds_and_builds_it_once
    ENV.delete('KAGARI_RUNTIMES')
    script = 'require "fileutils"; FileUtils.cp_r(*ARGV)'
    command = [RbConfig.ruby, '-e', script, "#{PackingHelper.runtimes}/x86_64-linux-gnu", path('built')]
    find = ->(_) { Internal::Runtimes::Runtime.new(path('built')) if File.exist?(path('built')) }
    replacing(Internal::Runtimes, :find, find) do
      replacing(Internal::Runtimes, :build_command, ->(*) { command }) do
        assert_match(/must first build Ruby and the engine for Linux/, pack!.err)
        assert_empty pack!.err
      end
    end
  end

  def test_a_full_disk_leaves_nothing_or_else_the_earlier_pack
    windows_lacks 'limit on the size of a file'
    limited = ['-e', "trap('XFSZ', 'IGNORE'); load ARGV.shift", KAGARI, 'pack', '--linux', '--out', '../a/b']
    fill = lambda do
      output, status = run_ruby(*limited, chdir: path('my_game'), rlimit_fsize: 50_000)
      Result.new('', output, status.exitstatus)
    end

    assert_not_packed(/cannot write .*my_game-linux: File too large/, &fill)
    pack! '--linux', '--out', '../a/b'
    assert_not_packed(/cannot write/, &fill)
  end

  def test_a_zip_that_cannot_be_replaced_leaves_the_earlier_folder_too
    pack!
    files 'new.png' => ''
    rename = File.method(:rename)
    locked = ->(from, to) { to.end_with?('.zip') ? raise(Errno::EACCES) : rename.call(from, to) }

    assert_not_packed(/Permission denied/) { replacing(File, :rename, locked) { pack } }
  end

  private

  def replacing(owner, name, stand_in)
    original = owner.method(name)
    owner.singleton_class.remove_method(name)
    owner.define_singleton_method(name) { |*arguments| stand_in.call(*arguments) }
    yield
  ensure
    owner.singleton_class.remove_method(name)
    owner.define_singleton_method(name, original)
  end
end
