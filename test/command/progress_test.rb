# frozen_string_literal: true

require 'stringio'
require_relative '../test_helper'
require 'kagari/internal/run/progress'

class ProgressTest < Minitest::Test
  def test_a_log_gets_nothing_at_first_and_then_a_line_now_and_again
    output = StringIO.new
    show(Internal::Run::Progress.new('a.gif', 200, output), 10 => -1, 50 => 3, 60 => 4, 100 => 9)
    assert_equal "Recording a.gif: frame 50 of 200 (25%)\nRecording a.gif: frame 100 of 200 (50%)\n",
                 output.string
  end

  def test_a_terminal_has_one_line_that_is_wiped_at_the_end
    output = StringIO.new
    def output.tty? = true
    show(Internal::Run::Progress.new('a.gif', nil, output), 50 => 3)
    assert_equal "\rRecording a.gif: frame 50; Ctrl-C stops and saves it\r\e[K", output.string
  end

  private

  def show(progress, seconds_by_frame)
    now = Process.clock_gettime(Process::CLOCK_MONOTONIC)
    seconds_by_frame.each { |frame, seconds| progress.show(frame, now + seconds) }
    progress.finish
  end
end
