# frozen_string_literal: true

require 'kagari/particle_factory'
require_relative 'bench'

module Bench
  # The scene of the particle benchmarks: faint particles strewn over a 640x480 screen, drifting and fading.
  # They are faint so that the picture shows how many were drawn.
  class Cloud
    ALPHA = 50
    LIFE = 1000
    SPEED = 0.05
    WIDTH = 580
    HEIGHT = 420

    # A plus sign of 3x3 pixels.
    def self.spark
      DXRuby::Image.create_from_array(3, 3, [0, 128, 0, 128, 255, 128, 0, 128, 0].flat_map do
        [_1, 255, 255, 255]
      end)
    end

    # A soft disc of 32x32 pixels. Dim ones can be added together without all turning white.
    def self.puff(dim: false)
      step = dim ? 4 : 8
      pixels = (0...32).to_a.repeated_permutation(2).flat_map do |y, x|
        [(255 * (1 - (Math.hypot(x - 15.5, y - 15.5) / 16))).floor.clamp(0, 255), 31 * step, x * step,
         y * step]
      end
      DXRuby::Image.create_from_array(32, 32, pixels)
    end

    def initialize(image, count)
      @image = image
      @count = count
      @screen = DXRuby::RenderTarget.new(640, 480, [0, 0, 0])
      @frames = 0
      srand(1)
      start
    end

    # The median milliseconds of each half of a frame.
    def measure(frames)
      times = Array.new(frames) { [Bench.milliseconds { update }, Bench.milliseconds { draw }] }
      @frames += frames
      Bench.check(alive == @count, "only #{alive} of #{@count} particles are alive")
      { update: Bench.median(times.map(&:first)), draw: Bench.median(times.map(&:last)) }
    end

    def picture = @screen.to_image

    # The same, for LÖVE. Call it after `measure`.
    def measure_love(style: :plain)
      out = Bench.scratch('love.png')
      result = Bench.love('particles', image_file, @count, ALPHA, LIFE, SPEED, @frames, style, out)
      Bench.check(result[:alive] == @count, "LÖVE has #{result[:alive]} particles")
      # Its random numbers are its own, and fewer particles even out less.
      Bench.check_same_scene('LÖVE', picture, out, cell: 80, tolerance: @count > 100_000 ? 8 : 12)
      result
    end

    # Milliseconds for pixman or SDL2 to draw the last frame of `measure`, on as many cores as Kagari has.
    def measure_blitter(name)
      out = Bench.scratch("#{name}.png")
      alpha = (ALPHA - (@frames * ALPHA.fdiv(LIFE))).floor
      result = Bench.native('blitters', name, image_file, positions_file, alpha, 9, out)
      # SDL2 rounds down at every blend, which darkens a deep pile.
      Bench.check_same_scene(name, picture, out, tolerance: name == 'sdl2' ? 16 : 12)
      result.fetch(:ms)
    end

    private

    def left = (640 - WIDTH - @image.width) / 2.0
    def top = (480 - HEIGHT - @image.height) / 2.0
    def update = ParticleFactory.update
    def render = @screen.update
    def alive = ParticleFactory.count

    def draw
      ParticleFactory.draw
      render
    end

    def start
      ParticleFactory.clear
      factory = ParticleFactory.new
      { image: @image, target: @screen, x: left, y: top, x_rand: WIDTH, y_rand: HEIGHT, angle_rand: 360,
        speed_rand: SPEED, alpha: ALPHA, d_alpha: -ALPHA.fdiv(LIFE), lifespan: LIFE }
        .each { |name, value| factory.public_send(:"#{name}=", value) }
      factory.generate(@count)
    end

    def image_file = Bench.scratch('particle.png').tap { |path| @image.save(path) }

    # Follows the factory's random numbers, to find where it has put each particle.
    def positions_file
      random = Random.new(1)
      positions = Array.new(@count) do
        velocity = Complex.polar(1, random.rand * 2 * Math::PI) * random.rand * SPEED
        (Complex(left + (random.rand * WIDTH), top + (random.rand * HEIGHT)) + (velocity * @frames)).rect
      end
      Bench.scratch('positions').tap { |path| File.binwrite(path, positions.flatten.pack('s*')) }
    end
  end
end
