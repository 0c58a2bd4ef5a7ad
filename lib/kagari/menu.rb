# frozen_string_literal: true

require_relative 'internal/widget'
require_relative 'menu/settings'

module Kagari
  # A column of choices and settings, for the actions and the mouse. See docs/scenes.md.
  class Menu < Internal::Widget
    DEFAULTS = { size: 28, font: nil, color: [190, 195, 210].freeze, highlight: [255, 210, 90].freeze,
                 edge: nil, spacing: 1.5 }.freeze
    SETTINGS = [Slider, Toggle, Rebind].freeze
    private_constant :DEFAULTS, :SETTINGS

    # These make what a Hash of items takes in place of a Proc. A block is given each new value.
    def self.slider(value, min: 0, max: 100, step: nil, &on_change)
      Slider.new(value, min:, max:, step:, &on_change)
    end

    def self.toggle(value, &) = Toggle.new(value, &)
    def self.rebind(action) = Rebind.new(action)

    attr_reader :items, :disabled

    checked(:size) { |value| Internal::Expect.number(value, 'size', 1..) }
    checked(:spacing) { |value| Internal::Expect.number(value, 'spacing', 0.1..) }
    checked(:font) { |value| value && Internal::Expect.kind(value, DXRuby::Font, 'font') }
    checked(:color, :highlight) { |value, name| Internal::Expect.color(value, name) }
    checked(:edge) { |value| value && Internal::Expect.color(value, 'edge') }

    # +items+ is an Array, or a Hash from each item to a Proc or a setting; with String keys its braces may be
    # left out. The block is given the chosen item and its index.
    def initialize(items = nil, **options, &on_choose)
      inline = items ? {} : options.reject { |key, _value| key.is_a?(Symbol) }
      super(options.except(*inline.keys), { **DEFAULTS, disabled: [] })
      self.items = items || inline
      self.disabled = disabled
      @on_choose = on_choose
      read_input
    end

    def item = items[index]

    def items=(items)
      actions = items.is_a?(Hash) ? items.each_value { |action| expect_action(action) }.values : []
      list = items.is_a?(Hash) ? items.keys : items
      Internal::Expect.kind(list, Array, 'items', 'an Array or a Hash')
      raise ArgumentError, 'a menu needs at least one item' if list.empty?

      @items = apply_items(list.dup.freeze)
      @actions = actions
      apply_disabled
    end

    # The items that are shown faintly, and cannot be selected.
    def disabled=(list)
      Internal::Expect.kind(list, Array, 'disabled', 'an Array of items')
      strangers = items ? list.reject { |each| items.include?(each) } : []
      raise ArgumentError, "no item #{Internal.show(strangers.first)} to disable" unless strangers.empty?

      @disabled = list.dup.freeze
      apply_disabled if items
    end

    def index=(index)
      apply_index(Internal::Expect.number(index, 'index', 0..(items.size - 1)))
    end

    # The block is given the item and index that the player moves to.
    def on_move(&block) = tap { @on_move = block }
    def on_cancel(&block) = tap { @on_cancel = block }

    private

    def initialize_copy(original)
      @items = nil
      super
      @items = apply_items(original.items)
      apply_disabled
      self.index = original.index
    end

    def expect_action(action)
      return if action.respond_to?(:call) || setting?(action)

      raise TypeError, "an action must be a Proc, Menu.slider, toggle or rebind, not #{Internal.show(action)}"
    end

    def setting?(action) = SETTINGS.any? { |kind| action.is_a?(kind) }
    def apply_disabled = disable_rows(disabled.empty? ? [] : items.map { |each| disabled.include?(each) })
    def setting_of_row(row) = (@actions[row].__send__(:for_engine) if setting?(@actions[row]))
    def tell_change(row, value) = @actions[row].__send__(:change, value)

    def text_of_row(row) = text_of(items[row])
    def tell_move = @on_move&.call(item, index)
    def tell_cancel = @on_cancel&.call

    def tell_choice
      chosen, row = item, index
      @actions[row]&.call
      @on_choose&.call(chosen, row)
    end
  end
end
