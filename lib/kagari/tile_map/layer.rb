# frozen_string_literal: true

module Kagari
  class TileMap
    # One layer of a map, or a group of them. Its settings can be changed and tweened.
    class Layer
      def initialize(map, index)
        @map = Internal::Expect.kind(map, TileMap, 'map')
        @index = index
      end

      def name = setting(:name)
      def properties = setting(:properties)

      %i[visible solid alpha tint z offset parallax].each do |key|
        define_method(key) do
          # @type self: Layer
          setting(key)
        end
        define_method(:"#{key}=") do |value|
          # @type self: Layer
          change(key, value)
        end
      end

      def [](column, row) = @map.__send__(:read_cell, column, row, @index)

      def []=(column, row, tile)
        @map.__send__(:write_cell, column, row, tile, @index)
      end

      def inspect = "#<#{self.class} #{name.inspect}>"

      private

      def setting(key) = @map.__send__(:layer_setting, @index, key)
      def change(key, value) = @map.__send__(:change_layer, @index, key, value)
    end
  end
end
