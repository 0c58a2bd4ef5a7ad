# frozen_string_literal: true

require_relative 'internal/ready_shader'

module Kagari
  # Light that spreads from the bright parts of a sprite, an emitter, a chain or a whole scene.
  class Glow < DXRuby::Shader
    include Internal::ReadyShader

    def initialize(**settings) # rubocop:disable Lint/MissingSuper -- it has no Core
      start({ radius: 12, strength: 1.0, threshold: 0.25, color: nil }, settings)
    end

    def radius = @settings[:radius]
    def strength = @settings[:strength]
    def threshold = @settings[:threshold]
    def color = @settings[:color]

    def radius=(value)
      change({ radius: value })
    end

    def strength=(value)
      change({ strength: value })
    end

    def threshold=(value)
      change({ threshold: value })
    end

    def color=(value)
      change({ color: value })
    end

    private

    def apply(settings)
      Internal::Shadings.glow(self, settings[:radius], settings[:strength],
                              settings[:threshold], settings[:color])
    end
  end
end
