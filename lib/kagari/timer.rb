# frozen_string_literal: true

require_relative 'internal/expect'
require_relative 'internal/task'

module Kagari
  # Calls a block after some frames, once or many times. Scene#after and Scene#every make one.
  class Timer < Internal::Task
    # With <tt>times: nil</tt> it repeats for ever. The block is given the number of earlier calls.
    def initialize(frames, **options, &block)
      Internal::Keywords.check(options, %i[times owner], 'a timer')
      super(options[:owner])
      times = options.fetch(:times, 1)
      @whole = Internal::Expect.number(frames, 'frames').is_a?(Integer)
      @block = block
      start_timer(frames, times && Internal::Expect.number(times, 'times', 0..))
    end

    # Frames until the next call.
    def remaining = @whole ? frames_left.to_i : frames_left

    private

    def fire(count) = @block&.call(count)
  end
end
