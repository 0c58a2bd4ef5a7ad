# frozen_string_literal: true

require 'json'

# The same balls and the same clock for each library. Arguments: the image, the count, and where to save
# the last frame.
module Scene
  IMAGE = ARGV.fetch(0)
  COUNT = Integer(ARGV.fetch(1))
  SCREENSHOT = ARGV.fetch(2)
  FRAMES = 40
  WARMUP = 10

  # Moves anything with x, y, dx and dy. Whole pixels, so that every library draws the same picture.
  module Bouncing
    attr_accessor :dx, :dy

    def bounce
      @dx = -@dx if (self.x += @dx) < 0 || x > 608
      @dy = -@dy if (self.y += @dy) < 0 || y > 448
    end
  end

  @stamps = []

  def self.balls
    random = Random.new(1)
    Array.new(COUNT) do
      ball = yield(random.rand(608), random.rand(448))
      ball.dx = random.rand(-3..3)
      ball.dy = random.rand(-3..3)
      ball
    end
  end

  # Call it as each frame starts. False once all the frames have been shown.
  def self.next_frame?
    @stamps << Process.clock_gettime(Process::CLOCK_MONOTONIC, :float_millisecond)
    @stamps.size <= FRAMES
  end

  def self.report
    times = @stamps.first(FRAMES + 1).drop(WARMUP).each_cons(2).map { |start, finish| finish - start }
    puts JSON.generate(ms: times.sort.fetch(times.size / 2))
  end
end
