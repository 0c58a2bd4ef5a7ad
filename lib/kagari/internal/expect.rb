# frozen_string_literal: true

require_relative 'keywords'

module Kagari
  module Internal
    # Checks an argument where it is given, so that a mistake does not surface frames later. Each returns it.
    module Expect
      @easings = {}

      class << self
        def number(value, name, range = nil)
          kind(value, Numeric, name, 'a number')
          raise ArgumentError, "#{name} must be finite, not #{value}" unless value.real? && value.finite?
          return value if range.nil? || range.cover?(value)

          bounds = range.end ? "from #{range.begin} to #{range.end}" : "at least #{range.begin}"
          raise ArgumentError, "#{name} must be #{bounds}, not #{value}"
        end

        def color(value, name)
          return value if value.is_a?(Array) && value.size.between?(3, 4) && value.all?(Numeric)

          raise TypeError, "#{name} must be [r, g, b] or [a, r, g, b], not #{Internal.show(value)}"
        end

        def kind(value, type, name, description = "a #{type}")
          return value if value.is_a?(type)

          raise TypeError, "#{name} must be #{description}, not #{Internal.show(value)}"
        end

        def block(block, name) = block || raise(ArgumentError, "#{name} needs a block")

        # Returns something to call with a time.
        def easing(value)
          return value if value.respond_to?(:call)

          @easings[kind(value, Symbol, 'easing', 'a Symbol or a Proc')] ||= Easing.new(value)
        end
      end
    end
  end
end
