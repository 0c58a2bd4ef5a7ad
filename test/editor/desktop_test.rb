# frozen_string_literal: true

require_relative 'helper'
require_relative '../support/desktop'

# A real window, made smaller as a user might, with real clicks and keys.
class EditorDesktopTest < Minitest::Test
  include EditorHelper
  include DesktopHelper

  FIRST_TILE = [90, 170].freeze
  BLUE_SWATCH = [135, 329].freeze

  def test_a_newcomer_gets_from_the_gallery_to_a_saved_recolored_effect_of_two_layers
    in_editor do |editor|
      press([450, 170], 'bubbles - kagari edit')
      press([50, 99], 'bubbles - kagari edit')
      press([50, 131], 'bubbles * - kagari edit')
      press([20, 329], 'bubbles * - kagari edit')
      press([730, 22], 'bubbles * - kagari edit')
      desktop.xdotool('key', 'Return')
      assert_eventually('bubbles - kagari edit') { title }
      desktop.xdotool('key', 'alt+F4')
      assert_predicate ending_of(editor), :success?
    end
    colors = saved('bubbles.json')[:layers].map { _1[:color] }.map { _1.is_a?(Range) ? _1.begin : _1 }
    assert_equal 2, colors.size
    colors.each { assert_operator _1[-3], :>, _1[-1] + 60 }
    assert_empty drafts
  end

  def test_work_survives_a_kill_and_is_first_in_the_gallery
    in_editor('smoke') do |editor|
      press(BLUE_SWATCH, 'smoke * - kagari edit')
      assert_eventually(1) { drafts.size }
      Process.kill(:KILL, editor.pid)
    end
    in_editor { press(FIRST_TILE, 'smoke * - kagari edit') }
  end

  private

  def drafts = Dir.glob('state/kagari/drafts/*.json', base: path(''))
  def title = desktop.xdotool('getwindowname', @window)

  def in_editor(*arguments)
    env = NO_DISPLAY.merge(desktop.environment, 'XDG_STATE_HOME' => path('state'))
    write('size.rb', <<~RUBY)
      require 'kagari'
      frames = 0
      Window.after_call[:tell] = lambda do
        File.write('frames', [Window.width, frames += 1, Window.hWnd].join(' '))
      end
    RUBY
    write('frames', '')
    command = command_line('edit', *arguments, '--language', 'en', '--renderer', 'cpu', '-r', './size.rb')
    Open3.popen2e(env, *command, chdir: path('')) do |_input, _output, editor|
      assert_eventually(true) { !(@window = progress[2]).nil? }
      desktop.xdotool('windowsize', @window, 780, 560, 'windowmove', @window, 0, 0)
      assert_eventually(780) { progress.first }
      yield editor
    ensure
      Process.kill(:KILL, editor.pid) unless editor.join(0.05)
    end
  end

  def progress = read('frames').split.map(&:to_i)

  # The editor must have had frames in which to see each part of a click.
  def press(place, title_after)
    [['mousemove', '--window', @window, *place], ['mousedown', 1], ['mouseup', 1]].each do |words|
      desktop.xdotool(*words)
      start = nil
      assert_eventually(true) { progress[1]&.then { _1 > (start ||= _1) + 3 } }
    end
    assert_eventually(title_after) { title }
  end
end
