# frozen_string_literal: true

module Kagari
  module Internal
    # Something that goes on for frames, until it is done or stopped or its owner vanishes. The engine keeps
    # its time, and calls its private methods.
    class Task
      def initialize(owner)
        @owner = owner if owner.respond_to?(:vanished?)
      end

      def inspect = "#<#{self.class}#{' vanished' if vanished?}>"

      private

      def initialize_copy(_other)
        raise TypeError, "a #{self.class} cannot be copied"
      end

      def owned? = !@owner.nil?
      def owner_vanished? = @owner.vanished?
    end
  end
end
