# frozen_string_literal: true

require_relative 'internal/ready_shader'

module Kagari
  # A Gaussian blur, which spreads past the edges of a sprite.
  class Blur < DXRuby::Shader
    include Internal::ReadyShader

    def initialize(**settings) # rubocop:disable Lint/MissingSuper -- it has no Core
      start({ radius: 4 }, settings)
    end

    def radius = @settings[:radius]

    def radius=(value)
      change({ radius: value })
    end

    private

    def apply(settings)
      Internal::Shadings.blur(self, settings[:radius])
    end
  end
end
