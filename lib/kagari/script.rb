# frozen_string_literal: true

require_relative 'internal/expect'
require_relative 'internal/task'

module Kagari
  # Runs a block that can wait between its lines. Scene#script makes one.
  class Script < Internal::Task
    RUNNING = :kagari_script
    private_constant :RUNNING

    class << self
      # Waits for some frames, until things have vanished, or until the block is true.
      def wait(what = 1)
        raise FiberError, 'wait works only inside a script: script { wait 30 }' unless Thread.current[RUNNING]

        if block_given? then next_frame until yield
        elsif what.is_a?(Numeric) then Internal::Expect.number(what, 'frames', 0..).ceil.times { next_frame }
        else wait_for([what].flatten)
        end
        nil
      end

      private

      def wait_for(things)
        odd = things.reject { |thing| thing.respond_to?(:vanished?) }
        unless odd.empty?
          raise TypeError, "wait takes frames or things that vanish, not #{Internal.show(odd[0])}"
        end

        next_frame until things.all?(&:vanished?)
      end

      def next_frame
        script = Thread.current[RUNNING]
        Fiber.yield unless script.vanished?
        throw RUNNING if script.vanished?
      end
    end

    # The block runs at once, as far as its first wait.
    def initialize(**options, &block)
      Internal::Keywords.check(options, %i[owner], 'a script')
      Internal::Expect.block(block, 'a script')
      super(options[:owner])
      @busy = false
      @fiber = Fiber.new(blocking: true) do
        Thread.current[RUNNING] = self
        catch(RUNNING, &block)
      ensure
        stop
      end
      start_task
      advance
    end

    private

    # Once stopped, the block is unwound, which runs its +ensure+ clauses and frees its stack. A script that
    # stops itself goes on to its next wait.
    def unwind = advance

    def advance
      return if @busy || !@fiber.alive?

      begin
        @busy = true
        @fiber.resume
      ensure
        @busy = false
      end
    end
  end
end
