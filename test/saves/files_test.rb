# frozen_string_literal: true

require_relative '../support/packing'

# Games in processes of their own, which save as they would for a player. None opens a window.
class SaveFilesTest < Minitest::Test
  include PackingHelper

  COUNTER = 'save = Kagari::Save.new(runs: 0); print save[:runs] += 1'

  def environment = { 'KAGARI_HEADLESS' => nil, 'XDG_DATA_HOME' => path('user'), 'APPDATA' => path('user') }
  def saves = tree(path('user')).map { "user/#{_1}" }

  def play(source, *flags, script: 'my_game/main.rb', env: {})
    PackingHelper.write_tree(path(''), script => "require 'kagari'\n#{source}")
    command = flags.empty? ? [script] : [KAGARI, 'run', script, *flags]
    run_ruby(*command, env: environment.merge(env), chdir: path('')).first.force_encoding('UTF-8')
  end

  def test_plain_data_comes_back_as_it_went_in
    data = "{ a: [nil, true, false, -2**63, 1.0, 0.1, 1e300, :b, ':b', '#1', '\\\\', '\\\\:'], " \
           'b: "篝\n\0", ' \
           "'c' => { 1 => {}, '1' => [], '#1' => 0, :'1' => 30.times.reduce(0) { [_1] } } }"
    play "Kagari::Save.new[:data] = #{data}"

    assert_equal 'true', play("print Kagari::Save.new[:data].inspect == #{data}.inspect")
    assert_match(%r{\Auser/kagari/my_game-\h{8}/save-main\.json\z}, saves.join(' '))
  end

  def test_two_games_never_share_a_save_and_one_keeps_its_own_when_moved
    runs = %w[my_game/main.rb class/my_game/main.rb my_game/other.rb].map { play(COUNTER, script: _1) }
    FileUtils.mkdir(path('moved'))
    FileUtils.mv(path('my_game'), path('moved'))

    assert_equal %w[1 1 1 2], [*runs, play("Dir.chdir('/'); #{COUNTER}", script: 'moved/my_game/main.rb')]
  end

  def test_a_write_keeps_what_another_copy_of_the_game_has_saved_meanwhile
    play COUNTER
    other = %q(File.write(save.path, '{"kagari_save": 1, "data": {"runs": 5, "best": 9}}'))
    play "save = Kagari::Save.new; save[:runs]; #{other}; save[:name] = 'A'"

    assert_equal '5 9 A', play("print Kagari::Save.new.to_h.values * ' '")
    play 'Kagari::Save.new.clear'

    assert_empty saves
  end

  def test_reading_writes_nothing
    play 'Kagari::Save.new[:a]; Input.down?(:up)'

    assert_equal [[], ['main.rb']], [saves, Dir.children(path('my_game'))]
  end

  def test_a_pack_and_its_game_agree
    [[], %w[--name Other], %w[--root ..]].each_with_index do |flags, nth|
      script = "#{nth}/my_game/main.rb"
      before = play(COUNTER, script:)
      pack!('--linux', '--out', path("out#{nth}"), *flags, from: File.dirname(script))
      manifest = Internal::Packed::Manifest.read(Dir[path("out#{nth}/*-linux")].first)
      folder = File.basename(File.dirname(play('print Kagari::Save.new.path', script:)))

      assert_equal ['1', "#{manifest['name']}-#{manifest['mark']}"], [before, folder], flags
    end

    assert_equal '2', play(COUNTER, script: '0/my_game/main.rb')
  end

  def test_the_player_s_buttons_are_remembered
    bind = 'Input.bind :jump, keys: K_SPACE, pad: P_BUTTON0; '
    play "#{bind}Input.rebind :jump, keys: K_UP; Input.rebind :jump, pad: P_R_UP"
    names = 'print [%i[jump keyboard], %i[jump pad], [:up]].map { Input.button_name(_1, on: _2) } * "/"'

    assert_equal 'Up/R stick up/Space', play(bind + names)
    assert_equal 'Space/Pad A/Up', play(bind + names, '--headless')
  end

  def test_headless_runs_recordings_and_replays_neither_read_nor_write_it
    2.times { play COUNTER }
    File.write(path('input.txt'), '1 down K_A')
    runs = [%w[--headless], %w[--record-input new.txt], %w[--input input.txt]].map { play(COUNTER, *_1) }

    assert_equal %w[1 1 1 3], [*runs, play(COUNTER)]
  end

  def test_a_folder_in_the_environment_is_used_even_headless
    runs = Array.new(2) { play(COUNTER, '--headless', env: { 'KAGARI_SAVES' => 'here' }) }

    assert_equal [%w[1 2], [], ['save-main.json']], [runs, saves, Dir.children(path('here'))]
  end

  def test_a_damaged_save_is_kept_and_reported
    play COUNTER
    file = path(saves.first)
    ['{"kagari_save": 1, "data": {"runs": 7', '', '[]', '[' * 100_000].each.with_index(1) do |damaged, nth|
      File.write(file, damaged)

      assert_match(/warning: .*save-main.json is damaged.*\n1true/, play("#{COUNTER}, !save.damage.nil?"))
      assert_equal damaged, File.read("#{file}.damaged#{nth}")
    end
  end

  def test_a_save_from_an_editor_is_read_and_one_from_a_later_kagari_is_left_alone
    play COUNTER
    File.binwrite(path(saves.first), "\uFEFF{\r\n\"data\": {\"runs\": 7},\r\n\"kagari_save\": 1}\r\n")

    assert_equal '8', play(COUNTER)
    File.write(path(saves.first), later = '{"kagari_save": 2, "runs": 7}')

    assert_match(/save-main.json: it is a save of format 2/, play('Kagari::Save.new[:runs] = 1'))
    assert_equal([later], saves.map { File.read(path(_1)) })
  end

  def test_a_write_that_fails_leaves_the_save_as_it_was
    windows_lacks 'limit on the size of a file'
    play COUNTER
    full = "trap('XFSZ', 'IGNORE'); Process.setrlimit(:FSIZE, 99); save = Kagari::Save.new\n" \
           "begin; save[:runs] = 'x' * 999; rescue DXRubyError => e; print e.message, save[:runs]; end"

    assert_match(/cannot write .*save-main.json: .*1\z/, play(full))
    assert_equal ['2', 1], [play(COUNTER), saves.size]
  end
end
