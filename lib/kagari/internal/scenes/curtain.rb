# frozen_string_literal: true

require_relative '../colors'
require_relative '../view'

module Kagari
  module Internal
    module Scenes
      # A Transition under way: the old scene's last frame, taken off the new scene bit by bit.
      class Curtain
        CLEAR = [0, 0, 0, 0].freeze
        HEADINGS = { right: [1, 0], left: [-1, 0], down: [0, 1], up: [0, -1] }.freeze

        def initialize(transition)
          @transition = transition
          @elapsed = 0
        end

        def advance
          @picture ||= Platform.screenshot
          @elapsed += 1
        end

        # Whether the new scene is still out of sight, and so should not run yet.
        def closed? = @transition.kind == :fade && time <= 0.5
        def done? = time >= 1

        def draw
          View.overlay do
            case @transition.kind
            when :fade then fade
            when :crossfade then DXRuby::Window.draw_alpha(0, 0, @picture, (255 * (1 - ease(time))).round)
            when :wipe then wipe
            when :iris then iris
            end
          end
        end

        def dispose = @picture&.dispose

        private

        def time = @elapsed.fdiv(@transition.frames)
        def ease(time) = Kagari.ease(@transition.easing, time).clamp(0.0, 1.0)

        def fade
          DXRuby::Window.draw(0, 0, @picture) if closed?
          View.fill(Colors.fade(@transition.color, ease(1 - ((2 * time) - 1).abs)))
        end

        # A clear box of the picture's size slides in.
        def wipe
          width, height = @picture.width, @picture.height
          x, y = HEADINGS.fetch(@transition.direction)
          left, top = (x * width * (ease(time) - 1)).round, (y * height * (ease(time) - 1)).round
          DXRuby::Window.draw(0, 0, @picture.box_fill(left, top, left + width - 1, top + height - 1, CLEAR))
        end

        def iris
          middle = Vec[@picture.width, @picture.height] / 2
          radius = (middle.length * ease(time)) + 1
          DXRuby::Window.draw(0, 0, @picture.circle_fill(middle.x, middle.y, radius, CLEAR))
        end
      end
    end
  end
end
