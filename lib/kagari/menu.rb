# frozen_string_literal: true

require_relative 'internal/widget'

module Kagari
  # A column of choices for the keys, a pad and the mouse.
  class Menu < Internal::Widget
    DEFAULTS = { size: 28, font: nil, color: [190, 195, 210].freeze, highlight: [255, 210, 90].freeze,
                 edge: nil, spacing: 1.5 }.freeze
    private_constant :DEFAULTS

    attr_reader :items

    checked(:size) { |value| Internal::Expect.number(value, 'size', 1..) }
    checked(:spacing) { |value| Internal::Expect.number(value, 'spacing', 0.1..) }
    checked(:font) { |value| value && Internal::Expect.kind(value, DXRuby::Font, 'font') }
    checked(:color, :highlight) { |value, name| Internal::Expect.color(value, name) }
    checked(:edge) { |value| value && Internal::Expect.color(value, 'edge') }

    # +items+ is an Array, or a Hash from each item to a Proc; with String keys its braces may be left out.
    # The block is given the chosen item and its index.
    def initialize(items = nil, **options, &on_choose)
      inline = items ? {} : options.reject { |key, _value| key.is_a?(Symbol) }
      super(options.except(*inline.keys), DEFAULTS)
      self.items = items || inline
      @on_choose = on_choose
      read_input
    end

    def item = items[index]

    def items=(items)
      @actions = items.is_a?(Hash) ? items.each_value { |action| expect_action(action) } : {}
      list = items.is_a?(Hash) ? items.keys : items
      Internal::Expect.kind(list, Array, 'items', 'an Array or a Hash')
      raise ArgumentError, 'a menu needs at least one item' if list.empty?

      @items = apply_items(list.dup.freeze)
    end

    def index=(index)
      apply_index(Internal::Expect.number(index, 'index', 0..(items.size - 1)))
    end

    # The block is given the item and index that the player moves to.
    def on_move(&block) = tap { @on_move = block }
    def on_cancel(&block) = tap { @on_cancel = block }

    private

    def initialize_copy(original)
      super
      apply_items(items)
      self.index = original.index
    end

    def expect_action(action)
      return if action.respond_to?(:call)

      raise TypeError, "an action must be a Proc, not #{Internal.show(action)}"
    end

    def text_of_row(row) = text_of(items[row])
    def tell_move = @on_move&.call(item, index)
    def tell_cancel = @on_cancel&.call

    def tell_choice
      chosen, row = item, index
      @actions[chosen]&.call
      @on_choose&.call(chosen, row)
    end
  end
end
