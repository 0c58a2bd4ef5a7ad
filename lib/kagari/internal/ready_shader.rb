# frozen_string_literal: true

require_relative 'keywords'

module Kagari
  module Internal
    # The settings of a ready-made shader, which its +apply+ checks and puts to use whenever one changes.
    module ReadyShader
      def inspect
        "#<#{self.class} #{@settings.map { |name, value| "#{name}: #{value.inspect}" }.join(', ')}>"
      end

      private

      def start(defaults, given)
        @settings = defaults
        change(Keywords.check(given, defaults.keys, self.class.to_s))
      end

      # A value that is refused changes nothing. Arrays are copied, since changing one later would not show.
      def change(changes)
        settings = @settings.merge(changes).transform_values do |value|
          value.is_a?(Array) ? value.dup.freeze : value
        end
        apply(settings)
        @settings = settings
      end
    end
  end
end
