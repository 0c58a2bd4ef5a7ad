# frozen_string_literal: true

module Kagari
  module Internal
    module Preview
      # What an effect needs to be seen: a path for a trail, darkness for a light, and a pattern to bend.
      class Stage
        TILE = 32
        NIGHT = [46, 52, 84].freeze
        BACKGROUNDS = [[16, 18, 28], [0, 0, 0], [96, 104, 120], [220, 228, 236]].freeze

        def initialize(width, height)
          @width, @height = width, height
          @background = @frame = 0
          @layers = []
        end

        def show(effect)
          @layers = effect ? layers_of(effect) : []
          @trails = effect && roots_of(effect).any? { |layer| layer[:ribbon] || layer[:spacing] }
          @swings = @layers.any? { |layer| layer.to_h[:span].is_a?(Range) }
          @frame = 0
        end

        # The second point of an effect that has a span: a blade about +hilt+, which swings and rests.
        def tip(hilt)
          return unless @swings

          turn = 150 + (240 * Kagari.ease(:in_out_quad, [@frame % 50, 12].min / 12.0))
          turn = 540 - turn if @frame % 100 >= 50
          [hilt.fetch(0) + (120 * Kagari.cos(turn)), hilt.fetch(1) + (120 * Kagari.sin(turn))]
        end

        def next_background = @background += 1
        def ambient = (NIGHT if @layers.any? { |layer| layer[:light] })
        def advance(frames) = @frame += frames

        # The middle, or for a trail, a figure of eight about it.
        def place
          reach = @trails && !@swings ? 0.3 : 0
          across, down = reach * Kagari.sin(@frame * 3), reach * 0.7 * Kagari.sin(@frame * 6)
          [@width * (0.5 + across), @height * (0.5 + down)]
        end

        def draw(target)
          target.bgcolor = BACKGROUNDS.fetch((@background + (patterned? ? 2 : 0)) % BACKGROUNDS.size)
          draw_pattern(target) if patterned?
        end

        private

        def draw_pattern(target)
          (0..(@width / TILE)).to_a.product((0..(@height / TILE)).to_a).each do |column, row|
            next if (column + row).odd?

            x, y = column * TILE, row * TILE
            target.draw_box_fill(x, y, x + TILE - 1, y + TILE - 1, [70, 0, 0, 0], -1e9)
          end
        end

        def patterned? = @layers.any? { |layer| layer[:light] || layer[:distort].positive? }
        def roots_of(effect) = effect[:layers].empty? ? [effect] : effect[:layers]

        def layers_of(effect)
          roots_of(effect).flat_map do |layer|
            children = %i[on_birth on_hit on_death].filter_map { |name| layer[name] }
            [layer, *children.flat_map { |each| layers_of(each) }]
          end
        end
      end
    end
  end
end
