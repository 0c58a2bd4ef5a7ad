# frozen_string_literal: true

require_relative 'internal/colors'
require_relative 'internal/widget'

module Kagari
  # Text that is placed by its middle, and can be tweened or follow something.
  class Label < Internal::Widget
    DEFAULTS = { size: 24, font: nil, color: [255, 255, 255].freeze, edge: nil, scale: 1 }.freeze
    private_constant :DEFAULTS

    checked(:size) { |value| Internal::Expect.number(value, 'size', 1..) }
    checked(:scale) { |value| Internal::Expect.number(value, 'scale') }
    checked(:font) { |value| value && Internal::Expect.kind(value, DXRuby::Font, 'font') }
    checked(:color) { |value| Internal::Expect.color(value, 'color') }
    checked(:edge) { |value| value && Internal::Expect.color(value, 'edge') }

    # With a block, the text is whatever that returns when the label is drawn.
    def initialize(text = '', **options, &source)
      super(options, DEFAULTS)
      @text = text
      @source = source
    end

    def text = (@source ? @source.call : @text).to_s

    def text=(text)
      @source = nil
      @text = text
    end

    def width = (picture.width - (2 * margin)) * scale
    def height = (picture.height - (2 * margin)) * scale

    private

    def face = font || (@face&.size == size.round ? @face : @face = DXRuby::Font.new(size.round))

    # Room for the edge, and for letters that lean out of their boxes.
    def margin = (face.size / 4) + 2

    def paint
      image = picture
      inner = Vec[image.width - (2 * margin), image.height - (2 * margin)] * scale
      left, top = (corner(*inner) + (inner / 2) - [image.width / 2.0, image.height / 2.0]).to_a
      shade = Internal::Colors.fade(color, opacity).first
      DXRuby::Window.draw_ex(left.round, top.round, image, alpha: shade, scale_x: scale, scale_y: scale, z:)
    end

    def picture
      look = [text.dup, face, color.last(3), edge.dup, align]
      @picture = render(look.first) unless look == @look
      @look = look
      @picture
    end

    def render(text)
      rows = text.lines(chomp: true).map { |line| [line, face.get_width(line)] }
      widest = rows.map(&:last).max || 0
      image = DXRuby::Image.new(widest + (2 * margin), (rows.size * face.size) + (2 * margin))
      rows.each_with_index do |(line, width), row|
        left = margin + ((widest - width) * anchor)
        image.draw_font_ex(left, margin + (row * face.size), line, face, style)
      end
      image
    end

    def style = { color: color.last(3), edge: !edge.nil?, edge_color: edge, edge_width: (face.size / 24) + 1 }
  end
end
