# frozen_string_literal: true

require_relative '../internal/widget'

module Kagari
  class Menu < Internal::Widget
    # A row's number, which left and right move. It is an Integer if its bounds and its step are.
    class Slider
      attr_reader :value, :min, :max, :step

      def initialize(value, min:, max:, step:, &on_change)
        @min = Internal::Expect.number(min, 'min')
        @max = Internal::Expect.number(max, 'max', min..)
        @step = Internal::Expect.number(step || tenth, 'step')
        raise ArgumentError, "step must be above 0, not #{step}" unless @step > 0

        @on_change = on_change
        self.value = value
      end

      def value=(value)
        kept = Internal::Expect.number(value, 'value').clamp(min, max)
        @value = [min, max, step].all?(Integer) ? kept.round : kept.to_f
      end

      private

      # A slider from 0 to 1 is no switch, and one from 1 to 5 has no halves.
      def tenth
        span = max - min
        return 1 if span.zero?

        span.is_a?(Integer) && span > 1 ? [span / 10, 1].max : span / 10.0
      end

      def for_engine = [value, min, max, step]

      def change(value)
        self.value = value
        @on_change&.call(self.value)
      end
    end

    # A row's switch.
    class Toggle
      attr_reader :value

      def initialize(value, &on_change)
        @on_change = on_change
        self.value = value
      end

      def value=(value)
        @value = value ? true : false
      end

      private

      def for_engine = [value]

      def change(value)
        self.value = value
        @on_change&.call(value)
      end
    end

    # A row that shows an action's button, and asks for another.
    class Rebind
      attr_reader :action

      def initialize(action)
        DXRuby::Input.buttons(action)
        @action = action.to_sym
      end

      private

      def for_engine = action
    end
  end
end
