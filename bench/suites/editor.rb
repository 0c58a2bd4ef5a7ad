# frozen_string_literal: true

require_relative '../lib/bench'

Bench.workload('The editor') do
  result = Bench.native('editor')
  Bench.check(result.fetch(:was_still), 'the picture changed with no edit')
  Bench.figure('The editor: frames until an edit shows', result.fetch(:frames_to_show), 'frames', at_most: 1)
  Bench.figure('The editor: scrubbing ten seconds of the slowest preset', result.fetch(:scrub), 'ms',
               at_most: 100)
  Bench.figure('The editor: one frame at 1280x720, with no GPU', result.fetch(:frame), 'ms', at_most: 16.7)
end
