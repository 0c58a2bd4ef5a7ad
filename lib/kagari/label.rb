# frozen_string_literal: true

require_relative 'internal/colors'
require_relative 'internal/widget'

module Kagari
  # Text that is placed by its middle, and can be tweened or follow something.
  class Label < Internal::Widget
    DEFAULTS = { size: 24, font: nil, color: [255, 255, 255].freeze, edge: nil, scale: 1 }.freeze
    # Their own +to_s+ has no bound on its depth or its time.
    COLLECTIONS = [Array, Hash, Struct].freeze
    private_constant :DEFAULTS, :COLLECTIONS

    checked(:size) { |value| Internal::Expect.number(value, 'size', 1..) }
    checked(:scale) { |value| Internal::Expect.number(value, 'scale') }
    checked(:font) { |value| value && Internal::Expect.kind(value, DXRuby::Font, 'font') }
    checked(:color) { |value| Internal::Expect.color(value, 'color') }
    checked(:edge) { |value| value && Internal::Expect.color(value, 'edge') }

    # With a block, the text is whatever that returns when the label is drawn.
    def initialize(text = '', **options, &source)
      super(options, DEFAULTS)
      self.text = text
      @source = source if source
    end

    def text
      value = @source.call
      plain = COLLECTIONS.any? do |type|
        value.is_a?(type) && value.class.instance_method(:to_s).owner == type
      end
      plain ? Internal.show(value) : value.to_s
    end

    def text=(text)
      @source = -> { text }
    end

    def width = extent(picture).x
    def height = extent(picture).y

    private

    def face = font || (@face&.size == size.round ? @face : @face = DXRuby::Font.new(size.round))

    # Room for the edge, and for letters that lean out of their boxes.
    def margin = (face.size / 4) + 2

    def extent(image) = Vec[image.width - (2 * margin), image.height - (2 * margin)] * scale

    def paint
      image = picture
      inner = extent(image)
      left, top = whole(corner(inner.x, inner.y) + ((inner - [image.width, image.height]) / 2))
      shade = Internal::Colors.alpha(color) * opacity
      DXRuby::Window.draw_ex(left, top, image, alpha: shade, scale_x: scale, scale_y: scale, z:)
    end

    def picture
      lines = text.lines(chomp: true)
      look = [lines, face, color.last(3), edge.dup, align]
      @picture = render(lines) unless look == @look
      @look = look
      @picture
    end

    def render(lines)
      widest = lines.map { |line| face.get_width(line) }.max || 0
      image = DXRuby::Image.new(widest + (2 * margin), (lines.size * face.size) + (2 * margin))
      lines.each_with_index do |line, row|
        left = margin + ((widest - face.get_width(line)) * anchor)
        image.draw_font_ex(left, margin + (row * face.size), line, face, style)
      end
      image
    end

    def style = { color: color.last(3), edge: !edge.nil?, edge_color: edge, edge_width: (face.size / 24) + 1 }
  end
end
