# frozen_string_literal: true

# The particle and sprite workloads, headless, on whichever Kagari `require` finds.
# Argument: a folder for their pictures.
require_relative '../lib/cloud'
require_relative '../lib/effect_cloud'

# A Sprite that moves from Ruby.
class Ball < Sprite
  def update
    self.x = (x + 3) % 608
    self.y = (y + 2) % 448
  end
end

def particles(cloud, name)
  cloud.measure(21).values.sum.tap { cloud.picture.save(File.join(ARGV.fetch(0), "#{name}.png")) }
end

def sprites(name)
  random = Random.new(1)
  screen = RenderTarget.new(640, 480, C_BLACK)
  image = Bench::Cloud.puff
  balls = Array.new(10_000) { Ball.new(random.rand(608), random.rand(448), image).tap { _1.target = screen } }
  time = Bench.time(frames: 41) do
    Sprite.update(balls)
    Sprite.draw(balls)
    screen.update
  end
  time.tap { screen.to_image.save(File.join(ARGV.fetch(0), "#{name}.png")) }
end

def turned
  Bench::EffectCloud.new(Bench::Cloud.puff(dim: true), 10_000, rotation: 0..360, scale: 0.5..1.5, blend: :add)
end

puts JSON.generate(million: particles(Bench::Cloud.new(Bench::Cloud.spark, 1_000_000), :million),
                   turned: particles(turned, :turned), sprites: sprites(:sprites))
