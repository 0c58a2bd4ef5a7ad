# frozen_string_literal: true

require_relative 'internal/expect'
require_relative 'internal/ready_shader'

module Kagari
  # Rings that bend a picture, as on water.
  class Ripple < DXRuby::Shader
    include Internal::ReadyShader

    def initialize(**settings) # rubocop:disable Lint/MissingSuper -- it has no Core
      start({ amplitude: 4, wavelength: 32, speed: 1, center: nil, phase: 0 }, settings)
    end

    def amplitude = @settings[:amplitude]
    def wavelength = @settings[:wavelength]
    def speed = @settings[:speed]
    def center = @settings[:center]
    def phase = @settings[:phase]

    def amplitude=(value)
      change({ amplitude: value })
    end

    def wavelength=(value)
      change({ wavelength: value })
    end

    def speed=(value)
      change({ speed: value })
    end

    def center=(value)
      change({ center: value })
    end

    def phase=(value)
      change({ phase: value })
    end

    # Moves the rings outwards by +speed+ pixels.
    def update
      self.phase = (Float(phase) + (360 * Float(speed) / Float(wavelength))) % 360
      self
    end

    private

    def apply(settings)
      speed = settings[:speed]
      Internal::Expect.kind(speed, Numeric, 'speed', 'a number')
      raise ArgumentError, "speed must be finite, not #{speed}" unless speed.finite?

      Internal::Shadings.ripple(self, settings[:amplitude], settings[:wavelength],
                                settings[:phase], settings[:center])
    end
  end
end
