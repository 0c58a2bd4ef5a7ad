# frozen_string_literal: true

require_relative 'internal/effects'
require_relative 'internal/keywords'

module Kagari
  # An immutable description of particles. docs/effects.md lists the parameters.
  #
  #   SPARKS = Kagari::Effect.new(life: 30..60, speed: 2..6, gravity: 0.1, blend: :add)
  #   SPARKS.burst(100, at: [320, 240])
  class Effect
    class << self
      def preset(name, **changes)
        effect = Internal::Effects.preset(name)
        changes.empty? ? effect : effect.with(**changes)
      end

      def presets = Internal::Effects.preset_names.map(&:to_sym)

      # Reads our own JSON, or a Particle Designer .plist or .pex. What cannot be reproduced is warned of.
      def load(path, **options)
        Internal::Keywords.check(options, %i[y_axis image], 'Effect.load')
        y_axis, image = options.values_at(:y_axis, :image)
        Internal::Keywords.choose(y_axis, %i[up down], 'y_axis') unless y_axis.nil?
        effect = Internal::Effects.load(path, y_axis, image)
        effect.warnings.each { |warning| warn "#{path}: #{warning}" }
        effect
      end
    end

    def initialize(**parameters)
      describe(nil, parameters)
    end

    # A changed copy; nil gives a parameter its default again. With layers, each of them is changed.
    def with(**changes) = self.class.allocate.__send__(:describe, self, changes)

    # Both as layers of one effect.
    def +(other) = Effect.new(layers: [self, other])

    # Makes +count+ particles at once, or the effect's own count.
    def burst(count = nil, **options) = Emitter.__send__(:new, self, options, follow: false).burst(count)

    # Emits until stopped, following whatever +at:+ names.
    def emit(**options) = Emitter.__send__(:new, self, options, follow: true).start

    # Images are compared by their pixels, which are left out here.
    def hash = [Effect, to_h.keys, self[:life], self[:speed], self[:color], self[:layers]].hash

    def inspect = "#<#{self.class} #{to_h.map { |name, value| "#{name}: #{value.inspect}" }.join(', ')}>"

    private :describe
  end
end
