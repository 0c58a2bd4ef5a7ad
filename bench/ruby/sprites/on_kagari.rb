# frozen_string_literal: true

require 'dxruby'
require_relative 'scene'

class Ball < Sprite
  include Scene::Bouncing
  alias update bounce
end

image = Image.load(Scene::IMAGE)
balls = Scene.balls { |x, y| Ball.new(x, y, image) }

Window.fps = 0
Window.loop do
  break unless Scene.next_frame?

  Sprite.update(balls)
  Sprite.draw(balls)
end
Window.get_screen_shot(Scene::SCREENSHOT)
Scene.report
