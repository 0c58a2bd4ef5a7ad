# Particles as bullets. Dodge with the arrow keys; a hit crumbles the ship.
require 'kagari'

SHIP = Image.load("#{__dir__}/art/ufo.png")
BULLET = Kagari::Effect.new(life: 300, speed: 2, even: true, hit_radius: 3, image: :disc, size: 9)
SPIRAL = BULLET.with(count: 5, duration: 4, loop: true, color: [255, 120, 170])
RINGS = BULLET.with(count: 40, duration: 90, loop: true, image: :diamond, size: 16, aspect: 0.5, face: true,
                    speed: { 0 => 5, 0.1 => [0.6, :out_quad], 0.4 => 2.4 }, color: [110, 220, 255])
CRUMBLE = Kagari::Effect.new(shape: { pixels: SHIP, step: 2 }, image: :square, size: 2, life: 30..70,
                             outward: true, speed: 0.2..2.5, gravity: 0.05, alpha: { 0.5 => 255, 1 => 0 })

gun = (SPIRAL + RINGS).emit(at: [320, 170])
Kagari::Effect.preset(:portal).emit(at: gun, scale: 0.6, z: 1)
ship = Sprite.new(290, 400, SHIP)
ship.collision = [SHIP.width / 2, SHIP.height / 2, 6]
wait = 0

Window.loop do
  gun.angle += 2.3
  next if (wait -= 1) > 0

  ship.x = (ship.x + (Input.x * 3)).clamp(0, 640 - SHIP.width)
  ship.y = (ship.y + (Input.y * 3)).clamp(0, 480 - SHIP.height)
  ship.draw
  next if gun.touching(ship, remove: true).empty?

  CRUMBLE.burst(at: ship)
  Kagari::Effect.preset(:hit).burst(at: ship)
  wait = 90
end
