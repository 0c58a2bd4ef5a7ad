# frozen_string_literal: true

require_relative 'internal/menu_controls'
require_relative 'internal/widget'
require_relative 'label'

module Kagari
  # A column of choices for the keys, a pad and the mouse.
  class Menu < Internal::Widget
    DEFAULTS = { size: 28, font: nil, color: [190, 195, 210].freeze, highlight: [255, 210, 90].freeze,
                 edge: nil, spacing: 1.5 }.freeze
    private_constant :DEFAULTS

    # The choices, and the position of the one that is selected.
    attr_reader :items, :index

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
      @index = 0
      self.items = items || inline
      @on_choose = on_choose
      @controls = Internal::MenuControls.new
    end

    def item = items[index]

    def items=(items)
      @actions = items.is_a?(Hash) ? items.each_value { |action| expect_action(action) } : {}
      list = items.is_a?(Hash) ? items.keys : items
      Internal::Expect.kind(list, Array, 'items', 'an Array or a Hash')
      raise ArgumentError, 'a menu needs at least one item' if list.empty?

      @items = list.dup.freeze
      @labels = {}
      @index = [index, list.size - 1].min
    end

    def index=(index)
      @index = Internal::Expect.number(index, 'index', 0..(items.size - 1)).to_i
    end

    # The block is given the item and index that the player moves to.
    def on_move(&block) = tap { @on_move = block }
    def on_cancel(&block) = tap { @on_cancel = block }

    def update
      @controls.read
      # Until it has been drawn, so that the push that opened a menu does not also choose from it.
      react if @view && visible && !vanished?
      self
    end

    private

    def expect_action(action)
      return if action.respond_to?(:call)

      raise TypeError, "an action must be a Proc, not #{Internal.show(action)}"
    end

    def react
      pointed = row_under_mouse if @controls.pointing?
      move_to(pointed || ((index + @controls.step) % items.size))
      if @controls.confirm? || (pointed && @controls.click?) then choose
      elsif @controls.cancel? then @on_cancel&.call
      end
    end

    def move_to(row)
      return if row == index

      @index = row
      @on_move&.call(item, index)
    end

    def choose
      chosen, row = item, index
      @actions[chosen]&.call
      @on_choose&.call(chosen, row)
    end

    def letter_height = (font&.size || size).to_f
    def row_height = letter_height * spacing
    def width = rows_in_sight.map { |row| label_of(row).width }.max.to_f

    def row_under_mouse
      widest = width
      offset = Internal::View.mouse_in(@view) - corner(widest, row_height)
      row = (offset.y / row_height).floor
      row if row.between?(0, items.size - 1) && offset.x.between?(-letter_height, widest + letter_height)
    end

    # With half a screen to spare on each side, for items of several lines.
    def rows_in_sight
      _left, top, zoom = @view
      height = DXRuby::Window.height / zoom
      first, last = [-0.5, 1.5].map { |screens| ((top + (screens * height) - place.y) / row_height).round }
      ([first.to_i, 0].max..[last.to_i, items.size - 1].min)
    end

    def label_of(row)
      label = @labels[row] ||= Label.new { items[row] }
      label.at = place + [0, row * row_height]
      label.color = row == index ? highlight : color
      %i[size font edge align alpha z].each { |name| label.public_send(:"#{name}=", public_send(name)) }
      label
    end

    def paint
      @view = Internal::Screen.view
      @labels = rows_in_sight.to_h { |row| [row, label_of(row).draw] }
      selected = @labels[index] or return

      draw_pointer(corner(selected.width, 0) + [-0.8 * letter_height, index * row_height])
    end

    # A triangle, so that the selection does not show by colour alone.
    def draw_pointer(base)
      half = (letter_height * 0.25).round
      left, middle = whole(base)
      ink = Internal::Colors.fade(highlight, opacity)
      (-half..half).each do |row|
        DXRuby::Window.draw_line(left, middle + row, left + ((half - row.abs) * 3 / 2), middle + row, ink, z)
      end
    end
  end
end
