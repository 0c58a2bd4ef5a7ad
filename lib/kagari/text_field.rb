# frozen_string_literal: true

require_relative 'internal/widget'

module Kagari
  # One line for the player to type in. See docs/input.md.
  class TextField < Internal::Widget
    DEFAULTS = { focused: false, max_length: nil, placeholder: '', width: 280, size: 24, font: nil,
                 color: [240, 242, 248].freeze, highlight: [255, 210, 90].freeze,
                 background: [230, 28, 31, 44].freeze }.freeze
    private_constant :DEFAULTS

    checked(:max_length) { |value| value && Internal::Expect.number(value, 'max_length', 0..) }
    checked(:placeholder) { |value| Internal::Expect.kind(value, String, 'placeholder') }
    checked(:width, :size) { |value, name| Internal::Expect.number(value, name, 1..) }
    checked(:font) { |value| value && Internal::Expect.kind(value, DXRuby::Font, 'font') }
    checked(:color, :highlight) { |value, name| Internal::Expect.color(value, name) }
    checked(:background) { |value| value && Internal::Expect.color(value, 'background') }

    def initialize(text = '', **options, &on_submit)
      super(options, DEFAULTS)
      @keywords -= [:focused] # A copy leaves the keyboard to its original.
      self.text = text
      @on_submit = on_submit
    end

    def on_change(&block) = tap { @on_change = block }
    def on_submit(&block) = tap { @on_submit = block }
    def on_cancel(&block) = tap { @on_cancel = block }

    alias focused focused?

    def focused=(focused)
      focused ? focus : blur
    end

    def caret = index_at(selected_bytes.last)

    def caret=(index)
      Internal::Expect.number(index, 'caret', 0..text.size)
      select_bytes(bytes_in(index), bytes_in(index))
    end

    def selection = index_at(selected_bytes.min)...index_at(selected_bytes.max)

    def selection=(range)
      chosen = text[Internal::Expect.kind(range, Range, 'selection')]
      raise RangeError, "the selection #{range} is outside a text of #{text.size} characters" unless chosen

      start = bytes_in(range.begin || 0)
      select_bytes(start, start + chosen.bytesize)
    end

    def select_all = select_bytes(0, text.bytesize)

    private

    def initialize_copy(original)
      super
      self.text = original.text
    end

    def index_at(offset) = text.byteslice(0...offset).to_s.size
    def bytes_in(length) = text[0...length].to_s.bytesize
    def tell_change = @on_change&.call(text)
    def tell_submit = @on_submit&.call(text)
    def tell_cancel = @on_cancel&.call
  end
end
