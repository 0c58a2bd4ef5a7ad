# frozen_string_literal: true

require_relative 'cloud'

module Bench
  # The same scene as an Effect, shared between any number of emitters.
  class EffectCloud < Cloud
    # Changes that put most features to work. love/effects has the same.
    LIVELY = { life: 40..60, speed: 0..1, gravity: 0.1, friction: 0.02, radial: -0.3, tangential: 0.2,
               spin: Kagari.to_degrees(0.1), scale: { 0 => 1, 0.5 => 1.5, 1 => 0.5 },
               color: { 0 => [255, 255, 0], 0.5 => [255, 0, 0], 1 => [0, 0, 255] },
               alpha: { 0.5 => 25.5, 1 => 0 } }.freeze

    attr_reader :world

    def initialize(image, count, emitters: 1, shader: nil, **changes)
      @shader = shader
      @emitters = emitters
      @changes = changes
      super(image, count)
    end

    # The median milliseconds to step the particles and work out their looks, as LÖVE's update does.
    def measure_with_looks(frames)
      time = Bench.time(frames:, warmup: 0) do
        @screen.discard
        world.step.draw(@screen)
      end
      @frames += frames
      Bench.check(alive == @count, "only #{alive} of #{@count} particles are alive")
      time
    end

    # The same for LÖVE, with the features of LIVELY. Call it after `measure_with_looks`.
    def measure_lively_love
      out = Bench.scratch('love.png')
      result = Bench.love('effects', image_file, @count, @frames, out)
      Bench.check(result[:alive] == @count, "LÖVE has #{result[:alive]} particles")
      Bench.check_same_scene('LÖVE', picture, out, cell: 40, tolerance: 8)
      result.fetch(:update)
    end

    private

    def update = world.step
    def alive = world.count

    def draw
      world.draw(@screen)
      render
    end

    def start
      @world = Kagari::World.new
      effect = Kagari::Effect.new(image: @image, shape: { rectangle: [WIDTH, HEIGHT] }, speed: 0..SPEED,
                                  life: LIFE, alpha: { 0 => ALPHA, 1 => 0 }, **@changes)
      @emitters.times do |seed|
        effect.burst(@count / @emitters, at: [320, 240], world:, seed:).shader = @shader
      end
    end
  end
end
