# frozen_string_literal: true

require 'io/wait'
require 'json'
require_relative 'command'
require_relative 'desktop'

# For tests that run a game in a real window, and ask it questions.
module PuppetHelper
  include CommandHelper
  include DesktopHelper

  # Draws a red square on blue, keeps what was pushed, and answers one line of Ruby a frame.
  PUPPET = <<~RUBY
    require 'json'
    $stdout.sync = true
    Window.bgcolor = [0, 0, 255]
    pushed = []
    Window.loop(defined?(CLOSE_CANCEL)) do
      break if Input.key_push?(K_ESCAPE)

      pushed.concat(Input.keys.select { Input.key_push?(_1) })
      pushed << [Input.mouse_x, Input.mouse_y] if Input.mouse_push?(M_LBUTTON)
      Window.draw_box_fill(0, 0, 49, 49, C_RED)
      Window.draw_box_fill(Input.mouse_x, 90, Input.mouse_x + pushed.size, 99, [rand(256), 255, 0])
      puts "= \#{[eval($stdin.gets)].to_json}" if IO.select([$stdin], nil, nil, 0)
    end
    puts "= [\#{Window.closed?}]"
  RUBY

  def with_window(settings = '', *flags)
    game("Window.resize(200, 100)\n#{settings}\n#{PUPPET}")
    start_game(*flags, env: desktop.environment) do |*streams|
      @input, @output, @game = streams
      @window = ask('Window.hWnd')
      assert_eventually(@window.to_s) { desktop.xdotool('getwindowfocus', '-f') }
      yield
    end
  end

  def ask(code)
    @input.puts(code)
    answer
  end

  def answer
    printed = []
    until printed.last&.start_with?('= ')
      line = @output.wait_readable(PATIENCE) && @output.gets
      printed << (line || flunk("the game stopped answering:\n#{printed.join}"))
    end
    JSON.parse(printed.last.delete_prefix('= ')).first
  end

  def assert_becomes(expected, code) = assert_eventually(expected) { ask(code) }

  def geometry = desktop.xdotool('getwindowgeometry', @window)
  def size = geometry[/\d+x\d+/]

  def colors_at(*points)
    corner.then { |left, top| points.map { |x, y| desktop.color_at(left + x, top + y) } }
  end

  def corner = ask('[Window.x, Window.y]')

  # After a run that left play.txt and live.png.
  def assert_replays_alike
    write('game.rb', read('game.rb').sub(/^.*eval.*$/, ''))
    play('--input', 'play.txt', '--screenshot', 'replayed.png')
    assert_equal read('live.png'), read('replayed.png')
  end
end
