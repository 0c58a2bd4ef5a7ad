# A jointed boss throwing sparks. Hold the mouse button and it grabs at you; press space to shoot an arm off.
require 'kagari'

NIGHT, HULL, EYE, LINK, CLAW = %w[night boss_hull boss_eye boss_link boss_claw].map do |name|
  Image.load("#{__dir__}/art/#{name}.png")
end
SPARKS = Kagari::Effect.preset(:sparks, count: 0, rate: 4, speed: 0.5..4)
EXPLOSION = Kagari::Effect.preset(:explosion)

def grow_arm(hull, angle)
  arm = Kagari::Chain.new(at: hull, offset: Kagari::Vec.polar(angle, 52), angle:, limit: -35..35,
                          links: ([17] * 8) + [{ image: CLAW, length: 36, pivot: [14, 28], scale: 0.7 }],
                          root_limit: (angle - 50)..(angle + 50), image: LINK, scale: 0.9..0.6)
  SPARKS.emit(at: arm.tip)
  arm.wave(amplitude: 64, wavelength: 280, period: 110, phase: angle * 2, ramp: 0.7)
end

hull = Sprite.new(236, 156, HULL)
hull.z = 1
arms = 0.step(300, 60).map { |angle| grow_arm(hull, angle) }
debris = []

frame = 0
Window.loop do
  hull.x = 236 + (80 * Kagari.sin(frame * 0.9))
  hull.y = 156 + (20 * Kagari.sin(frame * 1.8))
  hull.angle += 0.45
  Sprite.update([arms, debris])
  mouse = [Input.mouse_x, Input.mouse_y]
  grabbing = Input.mouse_down?(M_LBUTTON) ? arms.min_by(2) { |arm| arm.root.distance_to(mouse) } : []
  arms.each do |arm|
    arm.reach(mouse, weight: grabbing.include?(arm) ? 1 : 0, max_step: 9)
    arm.alpha += 4 # a new arm fades in
  end

  if Input.key_push?(K_SPACE) || frame % 200 == 120
    index = rand(arms.size)
    EXPLOSION.burst(at: arms[index].joints[1])
    outward = Kagari::Vec.polar(arms[index].root.angle, 3)
    debris << arms[index].cut(0, velocity: outward, gravity: 0.15, spin: 3)
    arms[index] = grow_arm(hull, index * 60).tap { |arm| arm.alpha = 0 }
  end
  Sprite.clean(debris)

  eye = Kagari::Vec.at(hull).move_toward((grabbing.first || arms.first).tip, 6)
  Window.draw(0, 0, NIGHT, -1)
  Sprite.draw([debris, arms, hull])
  Window.draw(eye.x - 22, eye.y - 22, EYE, 2)
  frame += 1
end
