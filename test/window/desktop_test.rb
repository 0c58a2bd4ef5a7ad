# frozen_string_literal: true

require_relative '../support/puppet'

# A real window, with real clicks and keys.
class DesktopTest < Minitest::Test
  include PuppetHelper

  def test_clicks_keys_and_the_wheel_arrive_and_escape_ends_the_game
    with_window do
      desktop.xdotool('mousemove', '--window', @window, 120, 70, 'sleep', 0.1, 'click', 1)
      assert_becomes [[120, 70]], 'pushed'
      desktop.xdotool('key', 'z', 'Left', 'click', '--repeat', 2, 4)
      assert_becomes [K_Z, K_LEFT], 'pushed.drop(1).sort'
      assert_becomes 240, 'Input.mouse_wheel_pos'
      desktop.xdotool('key', 'Escape')
      assert_equal false, answer
      assert_predicate ending_of(@game), :success?
    end
  end

  def test_a_held_key_stays_down_until_it_is_let_go
    with_window do
      desktop.xdotool('keydown', 'Right')
      assert_becomes [1, true], '[Input.x, Input.pad_down?(P_RIGHT)]'
      desktop.xdotool('keyup', 'Right')
      assert_becomes 0, 'Input.x'
      assert_equal [K_RIGHT], ask('pushed')
    end
  end

  def test_the_pointer_is_followed_outside_the_window_and_can_be_moved
    with_window do
      # Outside its window, SDL notices a mouse that moves, but not one that jumps.
      desktop.xdotool('mousemove', 2, 3, 'mousemove_relative', 1, 1)
      left, top = corner
      assert_becomes [3 - left, 4 - top], '[Input.mouse_x, Input.mouse_y]'
      ask 'Input.set_mouse_pos(20, 30)'
      assert_eventually([left + 20, top + 30]) do
        desktop.xdotool('getmouselocation').scan(/\d+/)[0, 2].map(&:to_i)
      end
    end
  end

  def test_the_frame_is_shown_at_its_scale_under_its_caption
    with_window("Window.scale = 2; Window.caption = '篝 $(x) \"y\"'.encode('Windows-31J')") do
      assert_equal '400x200', size
      assert_equal '篝 $(x) "y"', desktop.xdotool('getwindowname', @window)
      assert_eventually([[255, 0, 0], [0, 0, 255]]) { colors_at([99, 99], [100, 99]) }
    end
  end

  def test_resizing_icon_and_cursor_take_effect_while_the_window_is_shown
    Image.new(32, 32, C_GREEN).save(path('icon.png'))
    with_window do
      ask "Window.resize(300, 150); Window.load_icon('icon.png'); Input.set_cursor(IDC_HAND)"
      assert_eventually('300x150') { size }
      assert_eventually([[0, 0, 255]]) { colors_at([299, 149]) }
    end
  end

  def test_full_screen_keeps_the_shape_of_the_picture_and_maps_the_pointer_into_it
    with_window do
      ask 'Window.full_screen = true'
      assert_eventually([[0, 0, 0], [255, 0, 0], [0, 0, 255]]) do
        [[190, 90], [190, 290], [790, 290]].map { desktop.color_at(*_1) }
      end
      desktop.xdotool('mousemove', 400, 300)
      assert_becomes [100, 50], '[Input.mouse_x, Input.mouse_y]'
      ask 'Window.windowed = true'
      assert_eventually('200x100') do
        @window = ask('Window.hWnd')
        size
      end
    end
  end

  def test_the_close_button_ends_the_loop
    with_window do
      desktop.xdotool('key', 'alt+F4')
      assert_equal true, answer
      assert_predicate ending_of(@game), :success?
    end
  end

  def test_a_game_can_refuse_the_close_button
    with_window('CLOSE_CANCEL = true') do
      desktop.xdotool('key', 'alt+F4')
      assert_becomes true, 'Input.requested_close?'
      assert_equal [false, true], ask('[Input.requested_close?, Window.created?]')
    end
  end

  def test_real_play_replays_to_the_same_pixels
    with_window('', '--record-input', 'play.txt', '--screenshot', 'live.png') do
      desktop.xdotool('mousemove', '--window', @window, 80, 20, 'click', 1, 'key', 'x')
      assert_becomes 2, 'pushed.size'
      desktop.xdotool('key', 'Escape')
      assert_predicate ending_of(@game), :success?
    end
    assert_replays_alike
  end

  def test_a_forked_child_renders_without_disturbing_the_window
    windows_lacks 'fork'
    with_window do
      child = 'Window.draw_box_fill(0, 0, 9, 9, C_GREEN); Window.update; Window.get_screen_shot("child.png")'
      assert ask("Process.wait2(fork { #{child} }).last.success?")
      assert_equal C_GREEN, Image.load(path('child.png'))[5, 5]
      desktop.xdotool('key', 'a')
      assert_becomes [K_A], 'pushed'
    end
  end

  # However busy the machine, frames may come late but never early.
  def test_frames_wait_for_their_turn_while_other_threads_run
    game(<<~RUBY)
      ticks = 0
      Thread.new { loop { ticks += 1; sleep 0.001 } }
      Window.fps = 100
      frames = 0
      Window.loop { break if (frames += 1) > 20 }
      p [Window.running_time >= 200, Window.fps <= 100, ticks > 5]
    RUBY
    assert_equal "[true, true, true]\n", kagari('run', 'game.rb', env: desktop.environment).out
  end

  def test_ctrl_c_ends_a_game_that_is_waiting_for_its_next_frame
    with_window do
      # On Windows only a console can send it to another process.
      WINDOWS ? ask('Thread.new { sleep 0.1; Process.kill(:INT, $$) }.class') : Process.kill(:INT, @game.pid)
      assert_equal Signal.list['INT'], ending_of(@game).termsig unless WINDOWS
      refute_predicate ending_of(@game), :success?
    end
  end

  def test_a_file_dialog_is_the_desktops_own_and_gets_its_text_as_text
    fake_zenity %(printf '%s\\n' "$@" > arguments.txt; echo '/home/絵 1.png')
    result = dialog(%(puts Window.open_filename([['Pictures', '*.png;*.jpg']], '$(x); "y"')))
    assert_equal "/home/絵 1.png\n", result.out
    assert_includes read('arguments.txt').lines, %(--title=$(x); "y"\n)
    assert_includes read('arguments.txt').lines, "--file-filter=Pictures | *.png *.jpg\n"
  end

  def test_a_dialog_names_its_package_if_missing_and_gives_nil_if_cancelled
    assert_match(/install zenity/, dialog('Window.folder_dialog').err)
    fake_zenity 'exit 1'
    assert_equal "nil\n", dialog('p Window.folder_dialog').out
  end

  def test_doctor_sees_the_display
    assert_match(/^ok +display +800x600/, kagari('doctor', env: desktop.environment).out)
  end

  private

  def fake_zenity(script) = File.write(path('zenity'), "#!/bin/sh\n#{script}\n", perm: 0o755)

  def dialog(source)
    windows_lacks 'zenity'
    game(source)
    kagari('run', 'game.rb', env: desktop.environment.merge('PATH' => @folder))
  end
end
