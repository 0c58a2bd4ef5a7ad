# frozen_string_literal: true

require_relative 'internal/widget'

module Kagari
  # A bar for health, time or progress. What was just lost lingers as a trail.
  class Gauge < Internal::Widget
    DEFAULTS = { max: 100, width: 200, height: 12, color: [90, 220, 120].freeze,
                 trail: [255, 240, 220].freeze, background: [200, 40, 44, 60].freeze }.freeze
    private_constant :DEFAULTS

    checked(:max) { |value| Internal::Expect.number(value, 'max', 0..) }
    checked(:width, :height) { |value, name| Internal::Expect.number(value, name) }
    checked(:color) { |value| Internal::Expect.color(value, 'color') }
    checked(:trail, :background) { |value, name| value && Internal::Expect.color(value, name) }

    # With a block, the value is whatever that returns. With neither, the gauge starts full.
    def initialize(value = nil, **options, &source)
      super(options, DEFAULTS)
      self.value = value || max
      @source = source if source
    end

    def value = Internal::Expect.number(@source.call, 'value').clamp(0, max)

    def value=(value)
      Internal::Expect.number(value, 'value')
      @source = -> { value }
    end
  end
end
