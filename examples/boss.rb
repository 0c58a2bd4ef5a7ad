require 'kagari'

ARM, UFO = %w[arm ufo].map { |name| Image.load("#{__dir__}/art/#{name}.png") }
body = Sprite.new(0, 0, UFO).tap { |sprite| sprite.scale_x = sprite.scale_y = 1.6 }
arms = Array.new(4) { Kagari::Chain.new(at: body, links: [32] + ([22] * 11), image: ARM) }
frame = 0
Window.loop do
  body.x, body.y = Kagari::Vec.polar(frame * 0.7, 80) + [296, 216] # circles the middle of the screen
  arms.each_with_index do |arm, i|
    arm.angle = (i * 90) + frame + 1
    arm.bend = (((frame + 200) % 401) - 200) * 0.3 # curls up to 60 degrees, then starts again from -60
  end
  Sprite.draw([arms, body])
  frame += 1
end
