# frozen_string_literal: true

require_relative 'bench'

module Bench
  # What the suites that draw with OpenGL share.
  module Renderers
    NATIVE = Kagari.const_get(:Internal)::Renderers

    # Glows, and crossfades into another like itself, which gives how much the traffic has grown meanwhile.
    class Glowing < Kagari::Scene
      STAR = DXRuby::Image.new(16, 16, [255, 255, 0])

      def setup(before = nil)
        @before = before
        self.shader = Kagari::Glow.new
      end

      def update
        if @before
          quit(NATIVE.traffic.zip(@before).map { |now, earlier| now - earlier }) if frame == 40
        elsif frame == 3
          switch(Glowing, NATIVE.traffic, transition: :crossfade)
        end
      end

      def draw = DXRuby::Window.draw(frame, 100, STAR)
    end

    class << self
      # Such as "llvmpipe".
      def driver = NATIVE.gl_driver[/\A[^(,]+/].strip

      def using(name)
        NATIVE.use(name)
        yield
      ensure
        NATIVE.use(nil)
      end

      # Renders a target, and waits until that is done by reading one pixel of it.
      def finish(target)
        @pixel ||= DXRuby::RenderTarget.new(1, 1)
        @pixel.draw(0, 0, target.update).to_image
      end
    end
  end
end
