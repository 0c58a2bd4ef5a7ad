# frozen_string_literal: true

require_relative 'internal/widget'

module Kagari
  # Text that is placed by its middle, and can be tweened or follow something.
  class Label < Internal::Widget
    DEFAULTS = { size: 24, font: nil, color: [255, 255, 255].freeze, edge: nil, scale: 1, wrap: nil }.freeze
    private_constant :DEFAULTS

    checked(:size) { |value| Internal::Expect.number(value, 'size', 1..) }
    checked(:scale) { |value| Internal::Expect.number(value, 'scale') }
    checked(:wrap) { |value| value && Internal::Expect.number(value, 'wrap', 1..) }
    checked(:font) { |value| value && Internal::Expect.kind(value, DXRuby::Font, 'font') }
    checked(:color) { |value| Internal::Expect.color(value, 'color') }
    checked(:edge) { |value| value && Internal::Expect.color(value, 'edge') }

    # With a block, the text is whatever that returns when the label is drawn.
    def initialize(text = '', **options, &source)
      super(options, DEFAULTS)
      self.text = text
      @source = source if source
    end

    def text = text_of(@source.call)

    def text=(text)
      @source = -> { text }
    end
  end
end
