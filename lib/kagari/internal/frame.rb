# frozen_string_literal: true

module Kagari
  module Internal
    # The steps of one frame. Window.loop and a hand-driven cycle are both made of these, and neither goes
    # through the other's public methods, which a program may have replaced.
    module Frame
      BEFORE_CALL = {} # rubocop:disable Style/MutableConstant
      AFTER_CALL = {} # rubocop:disable Style/MutableConstant

      class << self
        # Runs frames until the window is closed.
        def repeat(close_cancel, &game)
          Platform.open
          while Platform.open?
            closing = close_cancel ? false : Platform.take_close_request
            break Platform.close if closing

            step(&game)
          end
        end

        # One frame for a host that keeps the time. Returns whether the window is still open.
        def tick(&game)
          Platform.open
          Platform.take_close_request ? Platform.close : step(wait: false, &game)
          Platform.open?
        end

        # One whole frame. If the game closes the window, the frame is not shown.
        def step(wait: true, &game)
          Platform.open
          start
          play(&game)
          finish(wait:) if Platform.open?
        end

        def start
          Platform.poll
          Hooks.fire(:frame_start)
          call_each(BEFORE_CALL)
        end

        # The game's own part of the frame.
        def play
          yield DXRuby::Window
        end

        def finish(wait: true)
          call_each(AFTER_CALL)
          Hooks.fire(:frame_end)
          # Other threads, such as one that loads assets, get a turn even in a frame that does not wait.
          wait && !Platform.headless? ? Platform.wait : Thread.pass
          Platform.present
          Hooks.fire(:presented)
        end

        private

        # A callback may add another, which a Hash forbids while it is being walked.
        def call_each(callbacks)
          callbacks.to_a.each { |_label, callback| callback.call } unless callbacks.empty?
        end
      end
    end
  end
end
