# frozen_string_literal: true

require 'fiddle'
require 'ruby2d'
require_relative 'scene'

class Ball < Ruby2D::Image
  include Scene::Bouncing
end

set width: 640, height: 480, fps_cap: 1000, vsync: false
# One texture for all of them.
atlas = Ruby2D::PixmapAtlas.new
balls = Scene.balls { |x, y| Ball.new(Scene::IMAGE, x:, y:, atlas:) }

# Its own screenshot reads the front buffer, which Mesa leaves black.
def save_frame
  read_pixels = Fiddle::Function.new(Fiddle::Handle::DEFAULT['glReadPixels'],
                                     ([Fiddle::TYPE_INT] * 6) + [Fiddle::TYPE_VOIDP], Fiddle::TYPE_VOID)
  pixels = "\0".b * (640 * 480 * 3)
  bgr, unsigned_byte = 0x80E0, 0x1401
  read_pixels.call(0, 0, 640, 480, bgr, unsigned_byte, pixels)
  File.binwrite(Scene::SCREENSHOT, [2, 640, 480, 24].pack('x2Cx9v3') + pixels) # TGA
end

running = true
update { balls.each(&:bounce) if running &&= Scene.next_frame? }
render do
  next if running

  save_frame
  close
end
show
Scene.report
