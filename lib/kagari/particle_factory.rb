# frozen_string_literal: true

require_relative 'internal/plain_ruby'
require_relative 'internal/dxruby_classes'

# Throws particles that move, fade and vanish by themselves. docs/particle-factory.md describes it.
class ParticleFactory
  PARTICLES = Kagari.const_get(:Internal)::FactoryParticles.new
  private_constant :PARTICLES

  # Particles keep these from their birth.
  attr_accessor :target, :image, :alpha, :lifespan, :x, :x_rand, :y, :y_rand,
                :angle_intercept, :angle_rand, :speed_intercept, :speed_rand,
                :rotation_intercept, :rotation_rand, :spin_intercept, :spin_rand
  # Particles read these on every update.
  attr_accessor :d_alpha, :gravity, :friction

  class << self
    def update = PARTICLES.update
    def draw = PARTICLES.draw
    def clean = PARTICLES.clean
    def clear = PARTICLES.clear
    def count = PARTICLES.count
  end

  def initialize
    @target = @image = @lifespan = nil
    @alpha = 255
    @x = @x_rand = @y = @y_rand = 0
    @angle_intercept = @angle_rand = @speed_intercept = @speed_rand = 0
    @rotation_intercept = @rotation_rand = @spin_intercept = @spin_rand = 0
    @d_alpha = @gravity = @friction = 0
  end

  def generate(count)
    PARTICLES.generate(self, count)
    self
  end
end

module DXRuby
  # Gains a loop that looks after every ParticleFactory.
  module Window
    def self.testloop
      loop do
        yield
        ParticleFactory.update
        ParticleFactory.draw
        ParticleFactory.clean
      end
    end
  end
end
