# frozen_string_literal: true

require_relative 'internal/actions'
require_relative 'internal/expect'

module Kagari
  module Internal
    # What Input gains beyond DXRuby's. See docs/input.md.
    class << DXRuby::Input
      # Shakes a pad. +low+ and +high+ set its heavy and its light motor apart.
      def rumble(strength = 1, frames: 15, low: strength, high: strength, pad: 0)
        { 'strength' => strength, 'low' => low, 'high' => high }.each do |name, value|
          Expect.number(value, name, 0..1)
        end
        Platform.rumble(low, high, Expect.number(frames, 'frames', 0..), pad)
      end

      # Whether a TextField is taking the keys.
      def typing? = Typing.editing?

      # Names an action, and gives it +keys:+, +mouse:+ or +pad:+ buttons. A device left out keeps its own.
      def bind(action, *stray, pad_number: 0, **given)
        raise ArgumentError, 'name the devices, as in keys: K_SPACE, pad: P_BUTTON0' unless stray.empty?

        buttons = Actions.buttons_in(given, pad_number, 'Input.bind')
        known = Actions.names.include?(Expect.kind(action, Symbol, 'an action'))
        earlier = known ? Actions.defaults(action) : []
        all = Actions::KEYWORDS.flat_map do |keyword, on|
          (given.key?(keyword) ? buttons : earlier).select { |device, _| device == on }
        end
        Actions.bind(action, all)
      end

      def down?(action) = Actions.down?(action)
      def push?(action) = Actions.push?(action)
      def release?(action) = Actions.release?(action)

      # From -1.0 to 1.0. A stick counts by how far it is moved.
      def axis(negative, positive) = Actions.axis(negative, positive)

      # An action's buttons as they are now, by the keywords of +bind+.
      def buttons(action)
        all = Actions.buttons(action)
        Actions::KEYWORDS.transform_values { |on| all.filter_map { |device, code, _| code if device == on } }
      end

      # Such as "Space", or "Pad A" while the player is using the pad.
      def button_name(action, on: nil) = Actions.button_name(action, on && Actions.device(on))

      # Lets the player choose an action's button: the next one that is pushed, or else the one given.
      def rebind(action, **given)
        buttons = Actions.buttons_in(given, 0, 'Input.rebind')
        raise ArgumentError, 'Input.rebind takes one button' unless given.empty? || buttons.one?

        Actions.rebind(action, buttons.first)
      end

      # The action that is waiting for a button, or nil.
      def rebinding = Actions.rebinding

      # Forgets the buttons that the player has chosen.
      def reset_actions = Actions.reset
    end
  end
end
