# frozen_string_literal: true

require 'ruby2d'
require_relative 'scene'

class Ball < Ruby2D::Image
  include Scene::Bouncing
end

set width: 640, height: 480, fps_cap: 1000, vsync: false
# One texture for all of them.
atlas = Ruby2D::PixmapAtlas.new
balls = Scene.balls { |x, y| Ball.new(Scene::IMAGE, x:, y:, atlas:) }

update do
  next balls.each(&:bounce) if Scene.next_frame?

  Window.screenshot(Scene::SCREENSHOT)
  close
end
show
Scene.report
