# frozen_string_literal: true

module Kagari
  module Internal
    # Turns what a keyword says about a row of links into one value for each.
    module Spread
      # Keywords whose single value is itself an Array of numbers.
      TUPLES = %i[color pivot].freeze

      class << self
        # +value+ is one for all, an Array of one each, a Range from first to last, or a Hash from 0..1.
        def over(count, value, name)
          return [value] * count unless varies?(value, name)
          return listed(count, value, name) if value.is_a?(Array)

          curve(count, value.is_a?(Range) ? { 0 => value.begin, 1 => value.end } : value, name)
        end

        # What +keywords+ say about some +links+ of a row of +count+.
        def part(keywords, links, count)
          keywords.to_h do |name, value|
            [name, varies?(value, name) ? over(count, value, name)[links] : value]
          end
        end

        private

        def varies?(value, name)
          return !(TUPLES.include?(name) && value.first.is_a?(Numeric)) if value.is_a?(Array)

          value.is_a?(Hash) || (value.is_a?(Range) && name != :limit)
        end

        def listed(count, values, name)
          return values if values.size == count

          raise ArgumentError, "#{name} has #{values.size} values, but #{count} are needed"
        end

        def curve(count, points, name)
          unless points.any? && points.each_key.all? { |key| key.is_a?(Numeric) && (0..1).cover?(key) }
            raise ArgumentError,
                  "the keys of a curve for #{name} must be from 0 to 1, not #{Internal.show(points.keys)}"
          end

          columns = points.values.map { |value| components(value, name) }.transpose
          sampled = columns.map { |values| resample(points.keys, values, count) }
          TUPLES.include?(name) ? sampled.transpose : sampled.fetch(0)
        end

        def components(value, name)
          list = Array(value)
          list = [255, *list] if name == :color && list.size == 3
          return list if list.size == { color: 4, pivot: 2 }.fetch(name, 1) && list.all?(Numeric)

          raise TypeError, "#{name} cannot change along the chain through #{Internal.show(value)}"
        end
      end
    end
  end
end
