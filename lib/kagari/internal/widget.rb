# frozen_string_literal: true

require_relative 'expect'

module Kagari
  module Internal
    # What a Label, a Gauge and a Menu share: a place, and keywords that are also accessors.
    class Widget
      ALIGNMENTS = { left: 0, center: 0.5, right: 1 }.freeze
      COMMON = { at: nil, offset: [0, 0].freeze, align: :center, alpha: 255, z: 0, visible: true }.freeze
      private_constant :ALIGNMENTS, :COMMON

      # Defines accessors whose writers pass the value and its name through the block.
      def self.checked(*names)
        attr_reader(*names)

        names.each do |name|
          variable = :"@#{name}"
          define_method(:"#{name}=") do |value|
            # @type self: Widget
            instance_variable_set(variable, yield(value, name))
          end
        end
      end
      private_class_method :checked

      attr_accessor :visible

      checked(:alpha, :z) { |value, name| Expect.number(value, name) }
      checked(:align) { |value| Keywords.choose(value, ALIGNMENTS.keys, 'alignment') }
      checked(:offset) { |value| Vec.at(value) }
      checked(:at) do |value|
        point = Vec.at(value || [DXRuby::Window.width / 2, DXRuby::Window.height / 2])
        value.nil? || value.is_a?(Array) ? point : value
      end

      def initialize(options, defaults)
        settings = COMMON.merge(defaults)
        Keywords.check(options, settings.keys, "#{self.class}.new")
        settings.merge(options).each { |name, value| public_send(:"#{name}=", value) }
        @vanished = false
      end

      def x = Vec.at(at).x
      def y = Vec.at(at).y

      def x=(x)
        self.at = [x, y]
      end

      def y=(y)
        self.at = [x, y]
      end

      def vanish
        @vanished = true
        self
      end

      def vanished? = @vanished || (at.respond_to?(:vanished?) && at.vanished?)
      def update = self

      def draw
        paint if visible && !vanished?
        self
      end

      def inspect = "#<#{self.class} at #{x.round}, #{y.round}>"

      private

      def place = Vec.at(at) + offset
      def opacity = alpha.clamp(0, 255) / 255.0
      def anchor = ALIGNMENTS.fetch(align)
      def whole(point) = [point.x.round, point.y.round]

      # The top left of a box of this size.
      def corner(width, height) = place - [width * anchor, height / 2.0]
    end
  end
end
