# Fire baskets hang from a rope that one end shakes. Click on any rope to cut it; space mends them all.
require 'kagari'

NIGHT, BASKET, RING = %w[night basket ring].map { |name| Image.load("#{__dir__}/art/#{name}.png") }
FIRE = Kagari::Effect.preset(:fire)
HEMP = [215, 170, 110].freeze
FLOOR = 455

def hang_basket(joint, links)
  cord = Kagari::Chain.new(at: joint, angle: 90 - joint.angle, width: 5, color: [170, 170, 190], z: 1,
                           links: ([11] * links) + [{ image: BASKET, length: 50, width: nil, color: nil }])
  FIRE.emit(at: cord.tip, offset: [-22, 0])
  cord.rope(floor: FLOOR, friction: 0.01)
end

def hang_ropes(hook)
  line = Kagari::Chain.new(at: [60, 60], links: 46, length: 12.5, skin: true, width: 7, color: HEMP)
  line.rope(pin: hook, floor: FLOOR, friction: 0.03)
  [line, *{ 10 => 5, 23 => 9, 36 => 6 }.map { |joint, links| hang_basket(line.joints[joint], links) }]
end

hook = Sprite.new(560, 51, RING)
ropes = hang_ropes(hook)
knife = Sprite.new(0, 0)
knife.collision = [0, 0, 8]

frame = 0
Window.loop do
  hook.x = 560 + (18 * Kagari.sin(frame * 2.2))
  knife.x, knife.y = Input.mouse_x, Input.mouse_y
  rope = knife.check(ropes).first if Input.mouse_push?(M_LBUTTON)
  ropes << rope.cut([rope.hit_link, 1].max, life: nil) if rope && rope.size > 1
  ropes = ropes.each(&:vanish).then { hang_ropes(hook) } if Input.key_push?(K_SPACE)
  Sprite.update(ropes)

  Window.draw(0, 0, NIGHT, -1)
  Window.draw_box_fill(0, 50, 640, 56, [58, 60, 88])
  Sprite.draw([ropes, hook])
  Window.draw(51, 51, RING)
  frame += 1
end
