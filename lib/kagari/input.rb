# frozen_string_literal: true

require_relative 'internal/expect'

module Kagari
  module Internal
    # What Input gains beyond DXRuby's. See docs/input.md.
    class << DXRuby::Input
      # Shakes a pad. +low+ and +high+ set its heavy and its light motor apart.
      def rumble(strength = 1, frames: 15, low: strength, high: strength, pad: 0)
        { 'strength' => strength, 'low' => low, 'high' => high }.each do |name, value|
          Expect.number(value, name, 0..1)
        end
        Platform.rumble(low, high, Expect.number(frames, 'frames', 0..), pad)
      end

      # Whether a TextField is taking the keys.
      def typing? = Typing.editing?
    end
  end
end
