# frozen_string_literal: true

module Bench
  # Works out a number, colour, range, choice or curve, as an effect file writes it.
  module FileValue
    class << self
      # `time` is the share of a life, and `share` how far into a range. A colour is [r, g, b].
      def at(value, time, share)
        case value
        when Hash then on_curve(value, time, share)
        when Array then at(value[[(share * value.size).floor, value.size - 1].min], time, share)
        when /\.\./ then mix(*value.split('..').map { at(_1, time, share) }, share)
        when /\A#/ then value.scan(/\h\h/).map(&:hex)
        else Float(value)
        end
      end

      private

      def on_curve(curve, time, share)
        keys = curve.map { |key, (value, easing)| [Float(key), at(value, time, share), easing || 'linear'] }
        from, to = keys.each_cons(2).find { |_, (finish)| time <= finish } || keys.last(2)
        mix(from[1], to[1], Kagari.ease(to[2].to_sym, ((time - from[0]) / (to[0] - from[0])).clamp(0, 1)))
      end

      def mix(from, to, share)
        from.is_a?(Array) ? from.zip(to).map { mix(_1, _2, share) } : from + ((to - from) * share)
      end
    end
  end
end
