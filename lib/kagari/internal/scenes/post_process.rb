# frozen_string_literal: true

require_relative '../view'

module Kagari
  module Internal
    module Scenes
      # Sends what is drawn on the window through a shader.
      class PostProcess
        def apply(shader, &)
          return yield unless shader

          target = prepare
          capture(target, &)
          View.overlay { DXRuby::Window.draw_ex(0, 0, target, blend: :none, shader:) }
        end

        def dispose
          @target&.dispose
          @target = nil
        end

        private

        def prepare
          window = DXRuby::Window
          width, height = window.width, window.height
          target = @target ||= DXRuby::RenderTarget.new(width, height)
          target.resize(width, height) unless target.width == width && target.height == height
          target.bgcolor = window.bgcolor
          target.min_filter = window.min_filter
          target.mag_filter = window.mag_filter
          # An error may have left half a frame in the queue, and an empty queue would keep the last picture.
          target.discard.draw_pixel(0, 0, window.bgcolor)
        end

        def capture(target)
          outer = Screen.redirect(target)
          yield
        ensure
          Screen.redirect(outer)
        end
      end
    end
  end
end
