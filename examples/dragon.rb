# A body that follows its head's path, with legs that branch from its joints.
# Hold the mouse button to call the dragon.
require 'kagari'

DUSK, HEAD, BODY, TAIL, LEG = %w[dusk dragon_head dragon_body dragon_tail dragon_leg].map do |name|
  Image.load("#{__dir__}/art/#{name}.png")
end

scales = Array.new(34) { |i| 1.05 - (0.6 * ((i / 33.0)**2)) }
dragon = Kagari::Chain.new(at: [420, 200], angle: 180, z: 1,
                           links: [{ image: HEAD, length: 26, pivot: [44, 42] },
                                   *scales.map { |scale| { image: BODY, length: 18 * scale, scale: } },
                                   { image: TAIL, length: 20, pivot: [8, 26] }])
legs = [5, 19].product([false, true]).map do |joint, mirror|
  Kagari::Chain.new(at: dragon.joints[joint], links: 2, angle: 70, bend: -35, skin: LEG, mirror:)
               .wave(amplitude: 35, wavelength: 200, period: 50, phase: joint * 10, ramp: 0)
end

head = dragon.root.position
heading = 0
frame = 0
Window.loop do
  goal = [320 + (250 * Kagari.sin(frame * 0.8)), 230 + (160 * Kagari.sin(frame * 1.6))]
  goal = [Input.mouse_x, Input.mouse_y] if Input.mouse_down?(M_LBUTTON)
  heading = Kagari.turn_toward(heading, head.angle_to(goal), 3)
  head += Kagari::Vec.polar(heading + (22 * Kagari.sin(frame * 7)), 3.8)
  dragon.follow(head)
  Sprite.update(legs)

  Window.draw(0, 0, DUSK)
  Sprite.draw([legs, dragon])
  frame += 1
end
