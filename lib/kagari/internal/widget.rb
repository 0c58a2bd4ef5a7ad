# frozen_string_literal: true

require_relative 'expect'

module Kagari
  module Internal
    # What a Label, a Gauge and a Menu share: keywords that are also accessors. The engine lays them out
    # and draws them.
    class Widget
      ALIGNMENTS = %i[left center right].freeze
      COMMON = { at: nil, offset: [0, 0].freeze, align: :center, alpha: 255, z: 0, visible: true }.freeze
      # Their own +to_s+ has no bound on its depth or its time.
      COLLECTIONS = [Array, Hash, Struct].freeze
      private_constant :ALIGNMENTS, :COMMON, :COLLECTIONS

      # Defines accessors whose writers pass the value and its name through the block, and on to the engine.
      def self.checked(*names)
        attr_reader(*names)

        names.each do |name|
          variable, apply = :"@#{name}", :"apply_#{name}"
          define_method(:"#{name}=") do |value|
            # @type self: Widget
            instance_variable_set(variable, __send__(apply, yield(value, name)))
          end
        end
      end
      private_class_method :checked

      checked(:visible) { |value| value }
      checked(:alpha, :z) { |value, name| Expect.number(value, name) }
      checked(:align) { |value| Keywords.choose(value, ALIGNMENTS, 'alignment') }
      checked(:offset) { |value| Vec.at(value) }
      checked(:at) do |value|
        point = Vec.at(value || [DXRuby::Window.width / 2, DXRuby::Window.height / 2])
        value.nil? || value.is_a?(Array) ? point : value
      end

      def initialize(options, defaults)
        settings = COMMON.merge(defaults)
        Keywords.check(options, settings.keys, "#{self.class}.new")
        @keywords = settings.keys
        create_widget
        settings.merge(options).each { |name, value| public_send(:"#{name}=", value) }
      end

      def x = Vec.at(at).x
      def y = Vec.at(at).y

      def x=(x)
        self.at = [x, y]
      end

      def y=(y)
        self.at = [x, y]
      end

      def inspect = "#<#{self.class} at #{x.round}, #{y.round}>"

      private

      def initialize_copy(original)
        create_widget
        @keywords.each { |name| public_send(:"#{name}=", original.public_send(name)) }
        vanish if original.vanished?
      end

      def text_of(value)
        plain = COLLECTIONS.any? do |type|
          value.is_a?(type) && value.class.instance_method(:to_s).owner == type
        end
        plain ? Internal.show(value) : value.to_s
      end
    end
  end
end
