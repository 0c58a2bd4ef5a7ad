# frozen_string_literal: true

# Times whole frames of particles in a page. Usage: particles.rb COUNT plain|turned FRAMES

require 'kagari'

count = Integer(ARGV[0])
frames = Integer(ARGV[2])
turning = ARGV[1] == 'turned' ? { rotation: 0..360, spin: -3..3, scale: 0.5..1.5 } : {}
spark = Image.create_from_array(3, 3, [0, 128, 0, 128, 255, 128, 0, 128, 0].flat_map { [_1, 255, 255, 255] })
world = Kagari::World.new
Kagari::Effect.new(image: spark, shape: { rectangle: [580, 420] }, speed: 0..0.05, life: 10_000, alpha: 50,
                   **turning)
              .burst(count, at: [320, 240], world:, seed: 1)

Window.fps = 0
Window.create
# Reading the picture waits for a GPU to finish.
play = lambda do |length|
  length.times { world.step.draw(Window).then { Window.update } }
  Kagari.const_get(:Internal)::Platform.screenshot.tap { _1[0, 0] }
end
play.call(frames)
started = Process.clock_gettime(Process::CLOCK_MONOTONIC, :float_millisecond)
picture = play.call(frames)
time = (Process.clock_gettime(Process::CLOCK_MONOTONIC, :float_millisecond) - started) / frames
light = (200...300).sum { |y| (270...370).sum { |x| picture[x, y][2] } } / 1e4
puts %({"ms": #{time}, "light": #{light}, "alive": #{world.count}})
