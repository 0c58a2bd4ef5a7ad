# Eight legs seen from above, with no pictures of their own. Hold the mouse button to call the spider.
require 'kagari'

HEAD, BELLY = %w[spider_head spider_belly].map { |name| Image.load("#{__dir__}/art/#{name}.png") }
FLOOR = Image.new(640, 480, [120, 112, 98])
[*0..7].product([*0..5]) do |column, row|
  FLOOR.box_fill((column * 80) + 1, (row * 80) + 1, (column * 80) + 78, (row * 80) + 78,
                 [176, 166, 144].map { |light| light + (((column * 7) + (row * 11)) % 5 * 4) })
end

body = Sprite.new(200, 220, HEAD)
# Neighbours in the list step in turn, so it goes down one side and back up the other.
stances = [[52, -34], [80, -26], [100, 26], [126, 32]]
legs = (stances + stances.reverse.map { |pose| pose.map(&:-@) }).map do |angle, bend|
  Kagari::Chain.new(at: body, offset: Kagari::Vec.polar(angle, 12) + [-8, 0], length: [42, 40, 30], angle:,
                    bend:, width: 11..5, color: [[120, 80, 66], [226, 160, 60], [96, 64, 56]])
end
belly = Kagari::Chain.new(at: body, offset: [-22, 0], links: 1, length: 60, angle: 180, image: BELLY,
                          pivot: [6, 30], root_limit: 150..210).spring(stiffness: 0.15, damping: 0.2)
gait = Kagari::Gait.new(legs, stride: 38, lift: 8, frames: 14)

frame = 0
Window.loop do
  goal = [320 + (200 * Kagari.sin(frame * 0.45)), 240 + (130 * Kagari.sin(frame * 0.9))]
  goal = [Input.mouse_x, Input.mouse_y] if Input.mouse_down?(M_LBUTTON)
  speed = ((Kagari.distance(body, goal) - 40) * 0.04).clamp(0, 2.6)
  body.angle = Kagari.turn_toward(body.angle, Kagari.angle_to(body, goal), speed)
  body.x, body.y = Kagari::Vec.polar(body.angle, speed) + [body.x, body.y]
  Sprite.update([gait, belly])

  Window.draw(0, 0, FLOOR)
  Sprite.draw([gait, belly, body])
  frame += 1
end
