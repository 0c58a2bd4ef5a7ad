# frozen_string_literal: true

require_relative 'internal/expect'
require_relative 'internal/task'

module Kagari
  # Calls a block after some frames, once or many times. Scene#after and Scene#every make one.
  class Timer < Internal::Task
    # Frames until the next call.
    attr_reader :remaining

    # With <tt>times: nil</tt> it repeats for ever. The block is given the number of earlier calls.
    def initialize(frames, **options, &block)
      Internal::Keywords.check(options, %i[times owner], 'a timer')
      super(options[:owner])
      @times = options.fetch(:times, 1)
      Internal::Expect.number(@times, 'times', 0..) if @times
      @remaining = @interval = Internal::Expect.number(frames, 'frames', (@times == 1 ? 0 : 1)..)
      @block = block
      @calls = 0
      stop if @times&.zero?
    end

    private

    def advance
      @remaining -= 1
      return if @remaining > 0

      @calls += 1
      last = @times && @calls >= @times
      @remaining = last ? 0 : @remaining + @interval
      stop if last
      @block&.call(@calls - 1)
    end
  end
end
