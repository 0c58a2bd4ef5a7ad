# frozen_string_literal: true

# Times from `require` until one frame has been shown. The argument is dxruby or gosu.

require 'json'

def now = Process.clock_gettime(Process::CLOCK_MONOTONIC, :float_millisecond)

frames = 0
start = now
finish = nil
require ARGV.fetch(0)

if ARGV.first == 'gosu'
  window = Class.new(Gosu::Window) do
    define_method(:update) { close if (frames += 1) > 1 && (finish ||= now) }
    define_method(:draw) { Gosu.draw_rect(0, 0, 99, 99, Gosu::Color::RED) }
  end
  window.new(640, 480, update_interval: 0.001).show
else
  Window.fps = 0
  Window.loop do
    break finish = now if (frames += 1) > 1

    Window.draw_box_fill(0, 0, 98, 98, C_RED)
  end
end
puts JSON.generate(ms: finish - start)
