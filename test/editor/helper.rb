# frozen_string_literal: true

require_relative '../support/command'

# Plays the editor from an input file. Places are those of its layout at 1280x720.
module EditorHelper
  include CommandHelper

  BLUE = [170, 489].freeze
  SAVE = [1224, 22].freeze
  EXPORT = [1135, 22].freeze

  def setup
    skip 'needs Dear ImGui' unless TestHelper::Internal.const_defined?(:Editor, false)
  end

  # Each step is a line of an input file without its frame, a place to click, or a number of frames to wait.
  def script(*steps)
    frame = 2
    lines = steps.flat_map { _1.is_a?(Array) ? click(*_1) : _1 }.filter_map do |step|
      frame += step.is_a?(Integer) ? step : 1
      "#{frame} #{step}" if step.is_a?(String)
    end
    write('input.txt', [*lines, "#{frame + 2} end"].join("\n"))
    %w[--headless --input input.txt]
  end

  def click(x, y) = ["mouse #{x} #{y}", 'down M_LBUTTON', 'up M_LBUTTON', 2]
  def control(key) = ['down K_LCONTROL', "down #{key}", "up #{key}", 'up K_LCONTROL', 2]
  def enter = ['down K_RETURN', 'up K_RETURN', 2]

  def edit(*arguments)
    result = kagari('edit', '--language', 'en', *arguments)
    assert_equal [0, ''], [result.status, result.err]
    result.out
  end

  def saved(name) = Kagari::Effect.load(path(name))
  def assert_blue(color) = assert_operator(color[-1], :>, color[-3] + 60, color.inspect)
end
