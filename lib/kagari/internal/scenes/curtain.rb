# frozen_string_literal: true

require_relative '../colors'
require_relative '../view'

module Kagari
  module Internal
    module Scenes
      # A Transition under way: the old scene's last frame, taken off the new scene bit by bit.
      class Curtain
        CLEAR = [0, 0, 0, 0].freeze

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
            when :wipe then DXRuby::Window.draw(0, 0, @picture.box_fill(*wiped_box, CLEAR))
            when :iris then DXRuby::Window.draw(0, 0, @picture.circle_fill(*opened_circle, CLEAR))
            end
          end
        end

        def dispose = @picture&.dispose

        private

        def time = @elapsed.fdiv(@transition.frames)
        def ease(time) = Kagari.ease(@transition.easing, time).clamp(0, 1)

        def fade
          DXRuby::Window.draw(0, 0, @picture) if closed?
          View.fill(Colors.fade(@transition.color, ease(1 - ((2 * time) - 1).abs)))
        end

        def wiped_box
          width, height = @picture.width, @picture.height
          across, down = (width * ease(time)).round, (height * ease(time)).round
          { right: [-1, 0, across - 1, height], left: [width - across, 0, width, height],
            down: [0, -1, width, down - 1], up: [0, height - down, width, height] }
            .fetch(@transition.direction)
        end

        def opened_circle
          middle = Vec[@picture.width, @picture.height] / 2
          [middle.x, middle.y, (middle.length * ease(time)) + 1]
        end
      end
    end
  end
end
