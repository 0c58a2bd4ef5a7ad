# frozen_string_literal: true

# Whole frames of a ParticleFactory with 100,000 sparks alive, born and dying all the time.
# Arguments: the file that defines ParticleFactory, and where to save the last frame.
require_relative '../lib/bench'
require ARGV.fetch(0)

LIFESPAN = 101
spark = Image.new(3, 3).line(1, 0, 1, 2, [128, 255, 255, 255]).line(0, 1, 2, 1, [128, 255, 255, 255])
spark[1, 1] = C_WHITE
factory = ParticleFactory.new
{ image: spark, x: 320, y: 240, angle_rand: 360, speed_rand: 2.3, lifespan: LIFESPAN, d_alpha: -2 }
  .each { |name, value| factory.public_send(:"#{name}=", value) }

srand(1)
Window.create
frame = lambda do
  Input.update
  factory.generate(1000)
  ParticleFactory.update
  ParticleFactory.draw
  ParticleFactory.clean
  Window.update
end
ms = Bench.time(frames: 30, warmup: LIFESPAN, &frame)
Window.get_screen_shot(ARGV.fetch(1), FORMAT_PNG)
puts JSON.generate({ ms: })
