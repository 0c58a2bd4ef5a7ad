# frozen_string_literal: true

require_relative '../support/puppet'

# How each device shows the picture in a real window.
class PresentingTest < Minitest::Test
  include PuppetHelper

  RED = [255, 0, 0].freeze
  BLUE = [0, 0, 255].freeze
  BLACK = [0, 0, 0].freeze
  RENDERER = 'Kagari.const_get(:Internal)::Renderers'
  # Mesa's software driver, under the name of a card.
  HARDWARE = "ENV.update('GALLIUM_DRIVER' => 'llvmpipe', 'force_gl_renderer' => 'Card')"

  %w[cpu gl].each do |renderer|
    define_method("test_a_resized_window_keeps_the_shape_and_the_pointer_on_#{renderer}") do
      with_window('', '--renderer', renderer) do
        desktop.xdotool('windowsize', '--sync', @window, 500, 350, 'windowmove', '--sync', @window, 20, 40)
        # The picture is 2.5 times its size, below a bar of 50.
        assert_eventually([BLACK, RED, RED, BLUE, BLUE, BLACK]) do
          colors_at([0, 49], [0, 50], [124, 174], [125, 174], [499, 299], [499, 300])
        end
        left, top = corner
        desktop.xdotool('mousemove', left + 251, top + 176)
        assert_becomes [100, 50, 200], '[Input.mouse_x, Input.mouse_y, Window.width]'
      end
    end

    define_method("test_the_close_button_works_on_#{renderer}") do
      with_window('', '--renderer', renderer) do
        desktop.xdotool('key', 'alt+F4')
        assert answer
      end
    end
  end

  def test_scale_takes_effect_while_the_window_shows
    with_window do
      ask 'Window.scale = 3'
      assert_eventually('600x300') { size }
      assert_eventually([RED, BLUE]) { colors_at([149, 149], [150, 149]) }
      assert_match(/scale 0/, ask('begin; Window.scale = 0; rescue DXRubyError => e; e.message; end'))
      assert_equal 3, ask('Window.scale')
    end
  end

  def test_alt_enter_toggles_full_screen_unseen_by_the_game
    with_window('Kagari.const_get(:Internal)::Screen.full_screen_key = true') do
      ["#{Desktop::WIDTH}x#{Desktop::HEIGHT}", '200x100'].each do |expected|
        desktop.xdotool('key', 'alt+Return')
        assert_eventually(expected) { size }
        assert_eventually([BLUE]) { colors_at([199, expected == '200x100' ? 50 : 400]) }
      end
      refute ask('pushed.include?(K_RETURN)')
    end
  end

  def test_a_hardware_driver_is_the_default_and_presents_with_no_frame_moved
    windows_lacks 'Mesa'
    with_window(HARDWARE) do
      assert_match(/\ACard/, ask("#{RENDERER}.current"))
      assert_eventually([RED, BLUE]) { colors_at([49, 49], [50, 49]) }
      before, after = Array.new(2) { ask("#{RENDERER}.traffic") }
      assert_operator after.first, :>, before.first
      assert_equal before.last(2), after.last(2)
    end
  end

  def test_a_software_driver_or_a_recording_leaves_the_cpu_to_draw
    windows_lacks 'Mesa'
    with_window("ENV['GALLIUM_DRIVER'] = 'llvmpipe'") { assert_equal 'CPU', ask("#{RENDERER}.current") }
    with_window(HARDWARE, '--record-input', 'play.txt') { assert_equal 'CPU', ask("#{RENDERER}.current") }
  end

  def test_the_renderer_can_change_while_the_window_shows
    with_window do
      { 'gl' => [0, 255, 0], 'cpu' => [255, 0, 255] }.each do |name, color|
        ask "#{RENDERER}.use('#{name}'); Window.bgcolor = #{color}"
        @window = ask('Window.hWnd')
        assert_eventually([color]) { colors_at([150, 20]) }
      end
    end
  end
end
