# frozen_string_literal: true

module Kagari
  module Internal
    # Arithmetic on DXRuby's colours, which may leave their alpha out.
    module Colors
      def self.argb(color) = color.size == 3 ? [255, *color] : color

      def self.fade(color, share)
        alpha, *rgb = argb(color)
        [(alpha * share.clamp(0, 1)).round, *rgb]
      end

      def self.mix(from, to, share)
        argb(from).zip(argb(to)).map { |start, goal| (start + ((goal - start) * share)).round.clamp(0, 255) }
      end
    end
  end
end
