# frozen_string_literal: true

require_relative 'bench'

module Bench
  # What the suites that draw with OpenGL share.
  module Renderers
    NATIVE = Kagari.const_get(:Internal)::Renderers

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
