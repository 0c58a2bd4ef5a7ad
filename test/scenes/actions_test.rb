# frozen_string_literal: true

require_relative 'scene_helper'

class ActionsTest < Minitest::Test
  include SceneHelper

  Input.bind :jump, keys: [K_SPACE, K_Z], pad: P_BUTTON0
  Input.bind :fire, keys: K_C, mouse: M_LBUTTON, pad: P_BUTTON2
  Input.bind :pause, keys: K_ESCAPE

  def setup = empty_scene

  def state(action) = %i[push? down? release?].select { Input.public_send(_1, action) }
  def watching_scene = scene.tap { _1.every(1) { log << state(:jump) } }
  def keys(*actions) = actions.map { Input.buttons(_1)[:keys] }

  def play(text, first = Kagari::Scene)
    Dir.mktmpdir do |folder|
      File.write("#{folder}/input.txt", text)
      replay "#{folder}/input.txt", first
    end
  end

  def test_the_first_button_pushes_an_action_and_the_last_releases_it
    [-> { hold K_SPACE }, -> { hold P_BUTTON0, on: :pad }, -> { release K_SPACE },
     -> { release P_BUTTON0, on: :pad }, -> {}].each do |change|
      change.call
      step { log << state(:jump) }
    end

    assert_equal [%i[push? down?], %i[down?], %i[down?], %i[release?], []], log
  end

  def test_no_button_of_one_device_is_read_as_another_s
    Input.bind :three, keys: K_3
    Input.bind :zed, keys: K_Z
    Input.bind :south, pad: P_BUTTON0
    watch = proc { log << %i[three zed south].select { Input.down?(_1) } }
    press P_BUTTON0, on: :pad, &watch

    assert Input.key_down?(K_Z), 'DXRuby still links them'
    press K_Z, &watch
    press K_3, &watch

    assert_equal [[K_3], [[:south], [:zed], [:three]]], [[P_BUTTON0], log]
  end

  def test_a_held_action_does_not_repeat
    Input.set_repeat(2, 2)
    press(:jump, frames: 9) { log << Input.push?(:jump) }

    assert_equal 1, log.count(true)
  end

  def test_an_axis_follows_a_stick_past_its_dead_zone_and_a_key_in_full
    play "1 axis left_x 150\n2 axis left_x 400\n3 axis left_x -1000\n4 down K_RIGHT\n5 axis left_x 0",
         scene_class(update: -> { log << [Input.axis(:left, :right).round(3), Input.down?(:right)] })

    assert_equal [[0, false], [0.25, false], [-1, false], [0, true], [1, true]], log
  end

  def test_the_second_pad_has_its_own_actions
    Input.bind :jump2, pad: P_BUTTON0, pad_number: 1
    press(:jump2, on: :pad) { log << [Input.down?(:jump), Input.down?(:jump2)] }
    Input.rebind :jump2
    press P_BUTTON1, on: :pad

    assert_equal [[[false, true]], :jump2], [log, Input.rebinding]
  end

  def test_binding_one_device_keeps_the_others
    Input.bind :dash, keys: K_Q, pad: P_BUTTON5
    Input.bind :dash, keys: [K_W, K_E, K_W]

    assert_equal({ keys: [K_W, K_E], mouse: [], pad: [P_BUTTON5] }, Input.buttons(:dash))
  end

  def test_a_push_during_a_hit_stop_is_told_once
    watching_scene.hit_stop 4
    press :jump
    step 5

    assert_equal [%i[push? down? release?], []], log
  end

  def test_a_push_is_told_to_one_update_of_a_quickened_scene
    watching_scene.time_scale = 2
    press :jump

    assert_equal [%i[push? down?], %i[down?]], log
  end

  def test_keys_that_go_to_a_text_field_are_no_actions_even_after_it_lets_go
    field = scene.add Kagari::TextField.new(focused: true)
    hold K_SPACE
    step
    field.blur
    step(3) { log << Input.down?(:jump) }

    assert_equal [false] * 3, log
  end

  def test_names_follow_the_device_in_use
    assert_equal(%w[Space Left Enter Esc], %i[jump left confirm cancel].map { Input.button_name(_1) })
    press P_BUTTON3, on: :pad

    assert_equal(['Pad A', 'Stick left', 'Esc'], %i[jump left pause].map { Input.button_name(_1) })
    assert_equal 'Left click', Input.button_name(:fire, on: :mouse)
    assert_empty Input.button_name(:pause, on: :pad)
  end

  def test_every_button_has_a_name
    { keys: /\AK_/, mouse: /\AM_/, pad: /\AP_/ }.each do |device, prefix|
      DXRuby.constants.grep(prefix).each do |name|
        Input.bind :any, keys: [], mouse: [], pad: [], device => DXRuby.const_get(name)

        assert_match(/\A(?!Key)\S/, Input.button_name(:any), name)
      end
    end
    Input.bind :any, pad: []
  end

  def test_rebinding_takes_the_next_new_button_which_does_nothing_until_it_is_pushed_again
    hold K_RETURN
    step
    Input.rebind :jump
    step 2

    assert_equal :jump, Input.rebinding
    press(K_J, frames: 2) { log << Input.down?(:jump) }
    press(K_J) { log << Input.down?(:jump) }

    assert_equal [nil, [false, false, false, true]], [Input.rebinding, log]
    assert_equal({ keys: [K_J], mouse: [], pad: [P_BUTTON0] }, Input.buttons(:jump))
  end

  def test_a_stick_or_a_click_can_be_the_new_button
    play "2 axis right_y 300\n3 axis right_y 900", scene_class(setup: -> { Input.rebind :jump })
    Input.rebind :jump
    click 1, 1, M_MBUTTON

    assert_equal({ keys: [], mouse: [M_MBUTTON], pad: [P_R_DOWN] }, Input.buttons(:jump))
  end

  def test_escape_gives_up_unless_it_is_the_action_s_own
    Input.rebind :pause, keys: K_P
    %i[jump pause].each do |action|
      Input.rebind action
      press(K_ESCAPE) { log << Input.push?(:cancel) }
    end

    assert_equal [[[K_SPACE, K_Z], [K_ESCAPE]], [false]], [keys(:jump, :pause), log.uniq]
  end

  def test_an_action_loses_a_button_that_is_taken_and_swaps_its_last
    Input.rebind :fire, keys: K_Z

    assert_equal [[K_Z], [K_SPACE]], keys(:fire, :jump)
    Input.rebind :fire, keys: K_SPACE

    assert_equal [[K_SPACE], [K_Z], [K_RETURN, K_NUMPADENTER, K_SPACE, K_Z]], keys(:fire, :jump, :confirm)
    Input.reset_actions

    assert_equal [[K_C], [K_SPACE, K_Z]], keys(:fire, :jump)
  end

  def test_no_rebinding_locks_the_player_out
    dice = Random.new(1)
    menu, game = %i[left right up down confirm cancel], %i[left right up down jump fire]
    pools = { keys: [K_LEFT, K_RIGHT, K_UP, K_DOWN, K_RETURN, K_SPACE, K_Z, K_X, K_C], pad: [*0..6, P_D_UP] }
    300.times do
      device, pool = pools.to_a.sample(random: dice)
      Input.rebind((menu | game).sample(random: dice), device => pool.sample(random: dice))
      [menu, game].each do |together|
        lists = together.map { |action| Input.buttons(action).slice(device, *(:mouse if device == :keys)) }
        all = lists.flat_map { |list| list.flat_map { |on, codes| [on].product(codes) } }

        assert_equal [all.uniq, []], [all, lists.select { _1.values.flatten.empty? }]
      end
    end
  end

  def test_mistakes_are_named
    assert_refused(/did you mean :jump/, ArgumentError) { Input.push?(:jupm) }
    assert_refused(/keys: K_SPACE, pad: P_BUTTON0/, ArgumentError) { Input.bind(:hop, K_SPACE, P_BUTTON0) }
    assert_refused(/did you mean :keys/, ArgumentError) { Input.bind(:hop, key: K_SPACE) }
    assert_refused(/invalid pad button 57/, DXRubyError) { Input.bind(:hop, pad: K_SPACE) }
    assert_refused(/one button/, ArgumentError) { Input.rebind(:jump, keys: [K_A, K_B]) }
    assert_refused(/:pause has no pad button/, ArgumentError) { press :pause, on: :pad }
  end
end
