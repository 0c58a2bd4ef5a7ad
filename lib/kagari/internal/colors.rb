# frozen_string_literal: true

module Kagari
  module Internal
    # Arithmetic on DXRuby's colours, which may leave their alpha out.
    module Colors
      def self.argb(color) = color.size == 3 ? [255, *color] : color

      def self.alpha(color) = argb(color).fetch(0)
      def self.fade(color, share) = [(alpha(color) * share.clamp(0.0, 1.0)).round, *color.last(3)]

      def self.mix(from, to, share)
        pairs = argb(from).zip(argb(to))
        pairs.map { |start, goal| (start + ((goal.to_f - start) * share)).round.clamp(0, 255) }
      end
    end
  end
end
