# frozen_string_literal: true

# Saves four moments of the platformer, as its test's autopilot plays it: ruby -Ilib docs/images/platformer.rb
require 'kagari/testing'
require_relative '../../examples/platformer/main'
require_relative '../../test/platformer/autopilot'

game = Object.new.extend(Kagari::Testing)
body = -> { game.scene.group(Kagari::Body).first }
moments = [-> { Input.rebinding },
           -> { body.call&.floor&.thing.is_a?(Kagari::Chain) && body.call.x > 1290 },
           -> { body.call.holding && body.call.x > 1925 },
           -> { body.call.x > 3100 }]

game.start(Title)
sheet = RenderTarget.new(Window.width * 1.5, Window.height * 1.5)
moments.each_with_index do |moment, i|
  game.step until moment.call
  game.step(2)
  sheet.draw_scale(i % 2 * sheet.width / 2, i / 2 * sheet.height / 2, game.screenshot, 0.75, 0.75, 0, 0)
end
sheet.to_image.save("#{__dir__}/platformer.png")
