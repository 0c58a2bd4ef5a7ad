# frozen_string_literal: true

module Kagari
  module Internal
    # The engine's own work in each frame, kept apart from the game's Window.before_call and after_call.
    #
    # :frame_start  after input is read, before the game's code
    # :frame_end    after the game's code and after_call, before rendering
    # :presented    after rendering, when the queue is empty again
    module Hooks
      @hooks = { frame_start: [], frame_end: [], presented: [] }

      def self.on(moment, &hook)
        @hooks.fetch(moment) << hook
        hook
      end

      def self.remove(hook)
        @hooks.each_value { |hooks| hooks.delete(hook) }
      end

      def self.fire(moment)
        @hooks.fetch(moment).each(&:call)
      end
    end
  end
end
