# frozen_string_literal: true

require_relative 'helper'

class PreviewTest < Minitest::Test
  def setup = @folder = Dir.mktmpdir
  def teardown = FileUtils.remove_entry(@folder)
  def write(name, text) = File.write(File.join(@folder, name), text)
  def shot = Image.load(File.join(@folder, 'shot.png'))
  def block(color) = %({"kagari_effect": 1, "speed": 0, "image": "square", "size": 20, "color": "#{color}"})

  def preview(*arguments)
    run_ruby(KAGARI, 'preview', *arguments, '--headless', '--frames', '20', '--screenshot', 'shot.png',
             chdir: @folder)
  end

  # Has the preview itself save +texts+ over its file, at the frames that are their keys.
  def preview_while_saving(texts)
    write('effect.json', block('#f00'))
    write('editor.rb', <<~RUBY)
      require 'kagari'
      texts, frame = #{texts}, 0
      Window.after_call[:edit] = -> { texts[frame += 1]&.then { File.write('effect.json', _1) } }
    RUBY
    preview('effect.json', '-r', './editor.rb')
  end

  def test_a_preset_plays_and_repeats_with_a_seed
    pictures = Array.new(2) do
      assert_predicate preview('Fire', '--seed', '1').last, :success?
      File.binread(File.join(@folder, 'shot.png'))
    end

    assert_equal(*pictures)
    assert_operator shot[320, 232][1], :>, 200
  end

  def test_it_plays_at_the_mouse
    write('effect.json', block('#f00'))
    write('input.txt', "# kagari input 1\n1 mouse 100 300\n")
    preview('effect.json', '--input', 'input.txt')

    assert_equal [C_RED, false], [shot[100, 300], shot[320, 240] == C_RED]
  end

  def test_a_half_typed_file_is_reported_and_the_last_good_one_plays_on
    output, status = preview_while_saving(5 => '{"kagari_effect": 1, "spe')

    assert_equal [true, C_RED], [status.success?, shot[320, 240]]
    assert_match(/\Akagari: effect.json:1: this is not valid JSON.*\n\z/, output)
  end

  def test_it_reloads_on_save
    preview_while_saving(5 => '{', 10 => block('#0000ff'))

    assert_equal C_BLUE, shot[320, 240]
  end

  def test_a_trail_moves_by_itself
    preview('slash', '--seed', '1')

    assert(shot.then { |image| (300..360).any? { |y| image[440, y][3] > 150 } })
  end

  def test_a_span_is_given_a_blade_that_swings
    preview('sword', '--seed', '1')

    assert_operator shot[428, 280][3], :>, 80
  end

  def test_a_ruby_file_is_read_up_to_its_game_and_the_arrows_choose_an_effect
    write('game.rb', <<~RUBY)
      require 'kagari'
      RED = Kagari::Effect.new(speed: 0, image: :square, size: 20, color: C_RED)
      module Art
        MORE = { blue: RED.with(color: C_BLUE) }.freeze
      end
      Window.loop { raise 'the game ran' }
    RUBY
    write('input.txt', "# kagari input 1\n5 down K_RIGHT\n")
    colors = [[], %w[--input input.txt]].map { |flags| preview('game.rb', *flags).then { shot[320, 240] } }

    assert_equal [C_RED, C_BLUE], colors
  end

  def test_a_ruby_file_with_a_mistake_or_no_effect_is_explained
    { "\nA = Kagari::Effect.new(lief: 3)" => 'game.rb:2: ', 'A = 1' => 'no constant holds',
      'A = (' => 'game.rb:1' }.each do |text, cause|
      write('game.rb', text)
      output, status = preview('game.rb')

      assert_includes output, cause
      refute_predicate status, :success?
    end
  end

  def test_it_fails_when_there_is_nothing_to_play
    write('bad.json', '{')
    { 'fier' => 'did you mean fire?', 'bad.json' => 'not valid JSON' }.each do |name, cause|
      output, status = preview(name)

      assert_includes output, cause
      refute_predicate status, :success?
    end
  end
end
