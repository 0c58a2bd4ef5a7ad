# frozen_string_literal: true

require_relative 'internal/frame'
require_relative 'internal/keywords'

module Kagari
  # What `require 'kagari'` adds to Window and to each RenderTarget.
  module Drawing
    TRIANGLE_KEYWORDS = %i[tint alpha blend shader z].freeze
    private_constant :TRIANGLE_KEYWORDS

    # Three vertices make a triangle. Each is [x, y] or [x, y, u, v], and may end in a colour.
    def draw_triangles(vertices, image = nil, **options)
      Internal::Keywords.check(options, TRIANGLE_KEYWORDS, 'draw_triangles')
      Internal::Screen.draw_triangles(self, vertices, image, options)
    end

    # What the block draws here shows only inside this rectangle of pixels.
    def clip(x, y, width, height, &) = Internal::Screen.clip(self, x, y, width, height, &)
  end

  # What it adds to Window alone.
  module Ticking
    # One frame with no waiting, for a host that owns the loop. False once the window has closed.
    def tick(&)
      raise LocalJumpError, 'no block given (yield)' unless block_given?

      Internal::Frame.tick(&)
    end
  end
  DXRuby::RenderTarget.include(Drawing)
  DXRuby::Window.extend(Drawing, Ticking)
  private_constant :Drawing, :Ticking
end
