# Two legs that plant their feet on hills. The game moves only the cabin. Left and right take the controls.
require 'kagari'

DUSK, CABIN, THIGH, SHIN, FOOT = %w[dusk walker_cabin walker_thigh walker_shin walker_foot].map do |name|
  Image.load("#{__dir__}/art/#{name}.png")
end

def ground(x) = 400 + (26 * Kagari.sin(x * 0.6)) + (9 * Kagari.sin(x * 1.9))
def slope(x, span) = Kagari.angle_to([x - span, ground(x - span)], [x + span, ground(x + span)])

cabin = Sprite.new(0, ground(0) - 190, CABIN)
legs = [[-1, [150, 140, 160]], [1, C_WHITE]].map do |z, color|
  Kagari::Chain.new(at: cabin, offset: [-10, 26], length: [62, 68], angle: 125, bend: -70, z:, color:,
                    image: [THIGH, SHIN], pivot: [[17, 18], [13, 14]])
end
feet = legs.map { |leg| Sprite.new(0, 0, FOOT).tap { |foot| foot.z = leg.z } }
aerial = Kagari::Chain.new(at: cabin, offset: [-26, -22], links: 6, length: 9, angle: -100, z: -1,
                           skin: true, width: 4..2).spring(stiffness: 0.3, damping: 0.04)
gait = Kagari::Gait.new(legs, stride: 76, lift: 24, frames: 40) { |x| ground(x) - 12 } # the ankles' height

speed = 0
steered = false
Window.loop do
  steered ||= Input.x != 0
  speed += (((steered ? Input.x : 1) * 1.9) - speed) * 0.06
  cabin.x += speed
  stance = gait.feet.sum(&:y) / 2 # rises with each step, which gives the walk its bounce
  cabin.y += (stance - 180 - cabin.y) * 0.2
  cabin.angle = Kagari.turn_toward(cabin.angle, slope(cabin.x + 66, 50) * 0.4, 0.3)
  Sprite.update([gait, aerial])
  legs.zip(feet) { |leg, foot| leg.tip.place(foot).angle = slope(leg.tip.x, 10) }

  left = Window.ox = cabin.x.floor - 220
  Window.draw(left, 0, DUSK, -3)
  (left...left + 640).each do |x|
    Window.draw_line(x, ground(x), x, 480, x % 80 < 40 ? [52, 32, 62] : [48, 29, 58], -2)
    Window.draw_line(x, ground(x), x, ground(x) + 4, [214, 122, 96], -2)
  end
  Sprite.draw([gait, feet, cabin, aerial])
end
