# frozen_string_literal: true

require_relative 'bench'
require_relative 'love_layer'

module Bench
  # One preset, played at many places of a 1280x720 screen until as many particles die as are born.
  class Crowd
    FRAMES = 9

    # A preset that streams gets so many `emitters`, and any other so many `bursts` in each frame. They stand
    # thickest at `center`, and as far as `spread` from it.
    def initialize(name, emitters: 0, bursts: 0, center: [640, 400], spread: [600, 290])
      @name = name
      @effect = Kagari::Effect.preset(name)
      @layers = LoveLayer.of(@effect)
      @bursts = Bench.scaled(bursts)
      @lifetime = @layers.map(&:longest_life).max
      random = Random.new(1)
      @places = Array.new(Bench.scaled(emitters) + (@bursts * @lifetime)) do
        center.zip(spread).map { |middle, reach| middle + ((random.rand - random.rand) * reach) }
      end
      @world = Kagari::World.new
      @screen = DXRuby::RenderTarget.new(1280, 720, [0, 0, 0])
    end

    def count = @world.count

    # The median milliseconds to start the bursts, step, draw and render.
    def measure
      @next_place = @places.cycle
      @places.each { |at| @effect.emit(at:, world: @world) } if @bursts.zero?
      @lifetime.times { update }
      Bench.time(frames: FRAMES, warmup: 1) do
        update.draw(@screen)
        @screen.update
      end
    end

    # The same for LÖVE. Call it after `measure`.
    def measure_love
      scene, out = %w[scene.lua love.png].map { Bench.scratch(_1) }
      table = { places: @places, bursts: @bursts, warm_up: @lifetime + 1, frames: FRAMES,
                layers: @layers.map(&:variants) }
      File.write(scene, "return #{lua(table)}")
      result = Bench.love('presets', scene, out)
      Bench.check((result[:alive] - count).abs <= count * 0.03,
                  "LÖVE has #{result[:alive]} particles of #{@name}, and Kagari #{count}")
      Bench.check_same_light("LÖVE's #{@name}", @screen.to_image, out)
      result.fetch(:ms)
    end

    private

    def update
      @bursts.times { @effect.burst(at: @next_place.next, world: @world) }
      @world.step
    end

    def lua(value)
      case value
      when Hash then "{#{value.map { |key, each| "#{key} = #{lua(each)}" }.join(', ')}}"
      when Array then "{#{value.map { lua(_1) }.join(', ')}}"
      else JSON.generate(value)
      end
    end
  end
end
