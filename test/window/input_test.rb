# frozen_string_literal: true

require_relative '../test_helper'

class InputTest < Minitest::Test
  Platform = Internal::Platform

  def teardown = Platform.reset_input

  def test_a_key_is_pushed_then_down_then_released_and_asking_consumes_nothing
    state = -> { [Input.key_push?(K_A), Input.key_push?(K_A), Input.key_down?(K_A), Input.key_release?(K_A)] }
    sample [:key, K_A, 1]
    assert_equal [true, true, true, false], state.call
    sample
    assert_equal [false, false, true, false], state.call
    sample [:key, K_A, 0]
    assert_equal [false, false, false, true], state.call
  end

  def test_a_tap_between_two_samples_counts_for_one_frame
    sample [:mouse_button, M_RBUTTON, 1], [:mouse_button, M_RBUTTON, 0]
    assert Input.mouse_push?(M_RBUTTON)
    sample
    assert Input.mouse_release?(M_RBUTTON)
  end

  def test_repeat_starts_after_the_wait_and_spares_the_mouse
    Input.set_repeat(5, 2)
    Input.set_key_repeat(K_B, 1, 1)
    Input.set_pad_repeat(P_BUTTON5, 3, 0, 1)
    sample [:key, K_A, 1], [:key, K_B, 1], [:mouse_button, M_LBUTTON, 1], [:pad_button, P_BUTTON5, 1, 1]
    pushes = Array.new(10) do
      keys = [Input.key_push?(K_A), Input.key_push?(K_B)]
      [*keys, Input.mouse_push?(M_LBUTTON), Input.pad_push?(P_BUTTON5, 1)].tap { sample }
    end
    frames = pushes.transpose.map { |column| column.each_index.select { column[_1] } }
    assert_equal [[0, 5, 7, 9], [*0..9], [0], [0]], frames
  end

  def test_rumble_needs_no_pad_and_names_a_bad_value
    assert_nil Input.rumble(0.5, frames: 10, pad: 1)
    assert_match(/strength .* not 2/, assert_raises(ArgumentError) { Input.rumble(2) }.message)
    assert_match(/frames .* not -1/, assert_raises(ArgumentError) { Input.rumble(frames: -1) }.message)
    assert_raises(DXRubyError) { Input.rumble(pad: 2) }
  end

  def test_a_linked_key_and_button_are_one_control_but_listed_apart
    sample [:pad_button, P_BUTTON0, 1]
    assert_equal [true, [], [P_BUTTON0]], [Input.key_push?(K_Z), Input.keys, Input.pads]
    sample [:key, K_Z, 1], [:pad_button, P_BUTTON0, 0]
    assert_equal [true, false, false],
                 [Input.pad_down?(P_BUTTON0), Input.key_push?(K_Z), Input.key_release?(K_Z)]
  end

  def test_relinking_frees_the_former_key_and_nil_unlinks
    Input.set_config(P_BUTTON0, K_SPACE)
    Input.set_config(nil, K_X)
    sample [:pad_button, P_BUTTON0, 1], [:pad_button, P_BUTTON1, 1]
    assert_equal([true, false, false], [K_SPACE, K_Z, K_X].map { Input.key_down?(_1) })
  end

  def test_directions_come_from_keys_stick_and_hat_and_opposites_cancel
    sample [:key, K_LEFT, 1], [:pad_button, P_D_DOWN, 1]
    assert_equal [-1, 1, -1, 0, 1], [Input.x, Input.y, Input.pad_lx, Input.pad_ly, Input.pad_pov_y]
    sample [:pad_axis, 0, 600]
    assert_equal [0, 0], [Input.x, Input.x(1)]
  end

  def test_axes_rest_at_a_half_and_read_zero_with_no_pad
    assert_equal [0, [0.0] * 6, 0], [Input.pad_num, Input.pad_axis, Input.pad_pov]
    sample [:pad_plug, 0, 1], [:pad_axis, 1, -1000], [:pad_axis, 2, 500]
    assert_equal [1, [0.5, 0.0], [0.75, 0.5], -1],
                 [Input.pad_num, Input.pad_lstick, Input.pad_rstick, Input.pad_pov]
    assert_equal [P_UP], Input.pads
    sample [:pad_button, P_D_UP, 1], [:pad_button, P_D_RIGHT, 1]
    assert_equal 4500, Input.pad_pov
  end

  def test_pulling_a_pad_out_releases_its_buttons
    sample [:pad_button, P_BUTTON3, 1, 1]
    sample [:pad_plug, 0, 0, 1]
    assert_equal [true, 0], [Input.pad_release?(P_BUTTON3, 1), Input.pad_num]
  end

  def test_the_wheel_is_a_running_total_that_can_be_set
    Input.mouse_wheel_pos = 1000
    sample [:wheel, 0, 120], [:wheel, 0, -360], [:mouse_move, -5, 700]
    assert_equal [760, -5, 700], [Input.mouse_wheel_pos, Input.mouse_x, Input.mouse_pos_y]
  end

  def test_a_code_out_of_range_is_named
    { key_down?: 256, key_push?: -1, mouse_down?: 3, pad_down?: 28, pads: 2, x: 7 }.each do |name, code|
      assert_match(/ #{code}:/, assert_raises(DXRubyError) { Input.send(name, code) }.message)
    end
    assert_raises(TypeError) { Input.key_down?(:space) }
  end

  private

  def sample(*events)
    events.each { |event| Platform.inject(*event) }
    Input.update
  end
end
