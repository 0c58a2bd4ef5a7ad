# frozen_string_literal: true

require_relative '../kagari/internal/expect'

module Kagari
  module Internal
    # Text input as DXRuby 1.5 has it. See docs/input.md.
    module DXRuby::Input::IME # rubocop:disable Style/ClassAndModuleChildren
      ATTR_INPUT = 0
      ATTR_TARGET_CONVERTED = 1
      ATTR_CONVERTED = 2
      ATTR_TARGET_NOTCONVERTED = 3
      ATTR_INPUT_ERROR = 4

      CompInfo = Struct.new(:comp_str, :comp_attr, :cursor_pos, :can_list, :selection, :selection_total,
                            :page_size, :total)

      @cursor = nil
      @line_height = 24

      class << self
        def enable=(enabled)
          place_candidates if enabled && !enabled?
          Typing.input_method = enabled
        end

        def enabled? = Typing.input_method?
        def compositing? = !Typing.composition.first.empty?
        def get_string = Typing.text.scrub.gsub(/[[:cntrl:]]/, '')
        def push_keys = Typing.pressed_keys
        def release_keys = Typing.released_keys

        # The system lists the candidates itself, so the game is told of none.
        def get_comp_info
          text, cursor, length = Typing.composition
          attributes = Array.new(text.size) { attribute(_1 - cursor, length) }
          CompInfo.new(text, attributes, [cursor, text.size].min, [])
        end

        def set_cursor(x, y)
          Typing.set_caret(x, y, @line_height)
          @cursor = [x, y]
          nil
        end

        def set_font(font)
          @line_height = Expect.kind(font, DXRuby::Font, 'font').size
          place_candidates
        end

        private

        # Most games never say where their caret is, but the player has just clicked there.
        def place_candidates
          scale = DXRuby::Window.full_screen? ? 1.0 : DXRuby::Window.scale.to_f
          x, y = @cursor || [DXRuby::Input.mouse_x / scale, DXRuby::Input.mouse_y / scale]
          Typing.set_caret(x, y, @line_height)
        end

        def attribute(place_in_target, target_length)
          return ATTR_INPUT if target_length.zero?

          place_in_target.between?(0, target_length - 1) ? ATTR_TARGET_CONVERTED : ATTR_CONVERTED
        end
      end
    end

    # Input inherits IME, so that its own constants stay those of DXRuby 1.4.7.
    module InputAdditions
      IME = DXRuby::Input.send(:remove_const, :IME)
    end
    DXRuby::Input.include(InputAdditions)
  end
end
