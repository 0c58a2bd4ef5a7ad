# frozen_string_literal: true

require_relative 'view'

module Kagari
  module Internal
    # What the keys, the first pad and the mouse mean to a Menu.
    class MenuControls
      REPEAT_WAIT = 24
      REPEAT_INTERVAL = 6
      CONFIRM_KEYS = [DXRuby::K_RETURN, DXRuby::K_NUMPADENTER, DXRuby::K_SPACE].freeze

      # -1 or 1 in a frame in which the selection should move, else 0.
      attr_reader :step

      def initialize
        @direction = DXRuby::Input.y
        # A direction that is still held from the game does nothing until it is let go.
        @held = nil
        @step = 0
        @mouse = View.mouse
      end

      def read
        direction = DXRuby::Input.y
        @held = direction == @direction ? @held&.succ : 0
        @direction = direction
        @step = repeats?(@held) ? direction : 0
        @mouse_moved = View.mouse != @mouse
        @mouse = View.mouse
      end

      def pointing? = @mouse_moved || click?
      def click? = DXRuby::Input.mouse_push?(DXRuby::M_LBUTTON)

      def confirm?
        DXRuby::Input.pad_push?(DXRuby::P_BUTTON0) || CONFIRM_KEYS.any? { |key| DXRuby::Input.key_push?(key) }
      end

      def cancel?
        DXRuby::Input.pad_push?(DXRuby::P_BUTTON1) || DXRuby::Input.key_push?(DXRuby::K_ESCAPE) ||
          DXRuby::Input.mouse_push?(DXRuby::M_RBUTTON)
      end

      private

      def repeats?(held) = held && (held.zero? || (held >= REPEAT_WAIT && (held % REPEAT_INTERVAL).zero?))
    end
  end
end
