# frozen_string_literal: true

require_relative 'helper'

class EditorCommandTest < Minitest::Test
  include EditorHelper

  PEX = <<~XML
    <particleEmitterConfig><maxParticles value="20"/><particleLifeSpan value="1"/><speed value="60"/>
    <startParticleSize value="12"/><texture name="dot.png"/></particleEmitterConfig>
  XML

  def test_a_run_repeats_exactly_and_the_language_shows
    pictures = %w[en en ja].map do |language|
      edit('fire', *script(BLUE), '--language', language, '--screenshot', 'shot.png')
      read('shot.png')
    end
    assert_equal pictures[0], pictures[1]
    refute_equal pictures[0], pictures[2]
  end

  def test_mistakes_get_one_line
    write('bad.json', %({"kagari_effect": 1,\n"life": "long"}))
    assert_refused(/bad\.json:2: life/, kagari('edit', 'bad.json', '--headless'))
    assert_refused(/did you mean fire/, kagari('edit', 'fier', '--headless'))
    assert_refused(/use `kagari run main.rb --edit`/, kagari('edit', 'main.rb'))
    assert_refused(/--scale must be a number from 0.5 to 4/, kagari('edit', '--scale', '9'))
  end

  def test_a_damaged_file_that_is_dropped_leaves_the_open_one
    write('bad.json', '{')
    edit('smoke', *script('drop "bad.json"', 2, SAVE, *enter))
    assert_equal Kagari::Effect.preset(:smoke), saved('smoke.json')
  end

  def test_a_dropped_import_is_saved_beside_itself_as_json
    write('old.pex', PEX)
    Image.new(4, 4, C_WHITE).save(path('dot.png'))
    edit(*script('drop "old.pex"', 2, SAVE, *enter))
    capture_io { assert_equal saved('old.pex'), saved('old.json') }
    assert_equal PEX, read('old.pex')
  end

  def test_saving_asks_before_it_replaces_another_file
    write('smoke.json', 'mine')
    edit('smoke', *script(SAVE, *enter, *enter))
    assert_equal 'mine', read('smoke.json')
  end

  def test_the_ruby_that_it_copies_makes_the_same_effect
    own = Kagari::Effect.new(image: Image.new(4, 4, C_RED), color: [255, 0..90, 0], gravity: [0.1, 1e-7],
                             blend: %i[one source_color], angle: -30..-10)
    effect = Kagari::Effect.new(layers: [own, :fireworks, :fire, :magic, :rain, :magic_circle, :crescent])
    effect.save(path('all.json'))
    assert_equal effect, copied('all.json', EXPORT, [1100, 54])
  end

  def test_the_ruby_that_it_copies_makes_the_chain
    drag = ['mouse 500 416', 'down M_LBUTTON', 'mouse 612 487', 'up M_LBUTTON', 2]
    { play: 1234, wave: 1060, spring: 1118, rope: 1176 }.each do |motion, tab|
      chain = copied('fire', [335, 22], *drag, [1090, 150], [tab, 68], [965, 506])
      assert_in_delta 0, chain.angle, 1
      assert chain.running?(motion), motion
    end
  end

  def test_it_exports_a_gif_and_a_sheet
    edit('hit', *script(EXPORT, [1100, 102], *enter, EXPORT, [1100, 123], *enter))
    assert_equal 'GIF89a', read('hit.gif')[0, 6]
    assert_equal 0, Image.load(path('hit.png'))[0, 0][0]
  end

  def test_over_a_game_the_clicked_effect_changes_at_once_and_saves_to_its_file
    Kagari::Effect.new(image: :square, size: 30, speed: 0, color: C_RED).save(path('block.json'))
    game("require 'kagari'\nKagari::Effect.load('block.json').emit(at: [100, 300])\nWindow.loop {}")
    play('--edit', *script(4, [100, 300], [550, 294], [334, 22]), '--screenshot', 'shot.png')
    assert_blue Image.load(path('shot.png'))[100, 300]
    assert_blue saved('block.json')[:color]
  end

  def test_over_a_game_an_edit_reaches_an_effect_that_is_made_anew_each_frame
    game(<<~RUBY)
      require 'kagari'
      Window.loop do
        Kagari::Effect.new(image: :square, size: 30, speed: 0, life: 2).burst(1, at: [100, 300])
      end
    RUBY
    play('--edit', *script(4, [550, 47], [550, 294], 2), '--screenshot', 'shot.png')
    assert_blue Image.load(path('shot.png'))[100, 300]
  end

  def test_over_a_game_the_panel_keeps_its_own_clicks_and_keys
    game(<<~'RUBY')
      require 'kagari'
      Kagari::Effect.new(image: :square, size: 30, speed: 0).emit(at: [100, 300])
      Window.loop do
        print 'click ' if Input.mouse_push?(M_LBUTTON)
        print 'wheel ' unless Input.mouse_wheel_pos.zero?
        %i[K_A K_Z K_LCONTROL K_ESCAPE].each { print "#{_1} " if Input.key_push?(Object.const_get(_1)) }
      end
    RUBY
    keys = %w[K_A K_ESCAPE].flat_map { ["down #{_1}", "up #{_1}"] }
    on_panel = [[550, 47], [550, 294], 'wheel -120', *control('K_Z')]
    in_dialog = [[334, 22], [20, 20], *keys, 2]
    result = play('--edit', *script(4, *on_panel, *keys, *in_dialog, [20, 20], *control('K_Z')))
    assert_equal 'K_A K_ESCAPE click K_LCONTROL K_Z ', result
  end

  private

  def copied(name, *steps)
    write('paste.rb', "require 'kagari'\nWindow.after_call[:copy] = -> { $text = Kagari::Clipboard.text }\n" \
                      'at_exit { print $text }')
    eval(edit(name, *script(*steps), '-r', './paste.rb')) # rubocop:disable Security/Eval
  end
end
