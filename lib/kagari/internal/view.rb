# frozen_string_literal: true

module Kagari
  module Internal
    # How the window's coordinates map to its pixels: [ox, oy, zoom].
    module View
      PLAIN = [0.0, 0.0, 1.0].freeze

      class << self
        def with(view)
          outer = Screen.view
          apply(view)
          yield
        ensure
          apply(outer) if outer
        end

        # Draws in screen pixels, over all that is drawn so far.
        def overlay(&)
          Screen.seal
          with(PLAIN, &)
        end

        def fill(color)
          DXRuby::Window.draw_box_fill(0, 0, DXRuby::Window.width - 1, DXRuby::Window.height - 1, color)
        end

        # Input.mouse_x counts the desktop's pixels, whatever Window.scale is.
        def mouse
          scale = DXRuby::Window.full_screen? ? 1 : DXRuby::Window.scale
          Vec[DXRuby::Input.mouse_x, DXRuby::Input.mouse_y] / scale
        end

        def mouse_in(view)
          left, top, zoom = view
          (mouse / zoom) + [left, top]
        end

        private

        def apply(view) = Screen.set_view(view[0], view[1], view[2])
      end
    end
  end
end
