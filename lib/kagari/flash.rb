# frozen_string_literal: true

require_relative 'internal/ready_shader'

module Kagari
  # Mixes a colour into whatever is drawn, and keeps its shape.
  class Flash < DXRuby::Shader
    include Internal::ReadyShader

    def initialize(**settings) # rubocop:disable Lint/MissingSuper -- it has no Core
      start({ color: DXRuby::C_WHITE, amount: 1.0 }, settings)
    end

    def color = @settings[:color]
    def amount = @settings[:amount]

    def color=(value)
      change({ color: value })
    end

    def amount=(value)
      change({ amount: value })
    end

    private

    def apply(settings)
      Internal::Shadings.flash(self, settings[:color], settings[:amount])
    end
  end
end
