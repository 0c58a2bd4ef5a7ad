# frozen_string_literal: true

module Kagari
  module Internal
    # Something that goes on for frames, until it is done or stopped or its owner vanishes.
    class Task
      def initialize(owner)
        @owner = owner if owner.respond_to?(:vanished?)
        @stopped = false
      end

      def stop
        @stopped = true
        self
      end

      def vanished? = @stopped || (@owner ? @owner.vanished? : false)

      def update
        vanished? ? stop : advance
        self
      end

      def inspect = "#<#{self.class}#{' vanished' if vanished?}>"
    end
  end
end
