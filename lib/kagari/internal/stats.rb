# frozen_string_literal: true

require_relative 'stopwatch'

module Kagari
  module Internal
    # `kagari run --stats`: frame times, counts and collision shapes, drawn over the game.
    class Stats
      PHASES = { update: [110, 190, 255], collide: [120, 230, 140], particles: [255, 170, 80],
                 draw: [220, 140, 255], render: [255, 110, 130] }.freeze
      WHITE = [235, 235, 240].freeze
      OUTLINE = [80, 255, 120].freeze
      FRAMES_KEPT = 60
      WIDTH = 196
      ROW = 15
      GRAPH_HEIGHT = 32
      # A shape further away than this cannot be on screen, and may not fit draw_line's integers.
      FAR = 1e7

      def self.start = new.start

      def initialize
        @stopwatch = Stopwatch.new
        @history = []
        @font = DXRuby::Font.new(13)
      end

      def start
        attach_stopwatch
        Collision.watch = true
        Hooks.on(:frame_end) { @stopwatch.measure(nil) { draw } }
        Hooks.on(:presented) { @history = [*@history.last(FRAMES_KEPT - 1), @stopwatch.take] }
      end

      private

      def attach_stopwatch
        @stopwatch.attach(Frame.singleton_class, :update, :play)
        # A nested loop waits inside the outer one's update.
        @stopwatch.attach(Platform.singleton_class, nil, :wait)
        @stopwatch.attach(DXRuby::Sprite.singleton_class, :collide, :check)
        @stopwatch.attach(Scenes::Stage, :collide, :colliding)
        @stopwatch.attach(World, :particles, :step)
        @stopwatch.attach(DXRuby::Sprite.singleton_class, :draw, :draw)
        @stopwatch.attach(Scenes::Stage, :draw, :drawing)
        @stopwatch.attach(Platform.singleton_class, :render, :present)
      end

      def stages = Scenes::Director.current&.stages || []

      def draw
        rows = time_rows + count_rows
        stage = stages.last
        Screen.seal
        stage ? stage.look { draw_outlines } : draw_outlines
        Screen.overlay { draw_panel(rows) }
      end

      def draw_outlines
        Collision.take_outlines.each do |points|
          next unless points.flatten.all? { |number| number.abs < FAR }

          [*points, points[0]].each_cons(2) { |from, to| draw_edge(from, to) }
        end
      end

      def draw_edge(from, to) = DXRuby::Window.draw_line(from[0], from[1], to[0], to[1], OUTLINE)

      def time_rows
        totals = @history.map { |frame| frame.values.sum }
        phases = PHASES.map do |phase, color|
          [phase, milliseconds(mean(@history.map { |frame| frame.fetch(phase, 0) })), color]
        end
        [['fps', DXRuby::Window.real_fps], ['frame', milliseconds(mean(totals))],
         ['worst', milliseconds(totals.max || 0)], *phases]
      end

      def count_rows
        rows = [['draw calls', Screen.queue_size(nil)],
                ['particle count', [World.default, *stages.map(&:world)].sum(&:count)]]
        return rows if stages.empty?

        [*rows, ['things', stages.sum(&:thing_count)], ['timers, scripts', stages.sum(&:task_count)]]
      end

      def mean(numbers) = numbers.sum.fdiv([numbers.size, 1].max)
      def milliseconds(time) = format('%.2f ms', time)

      def draw_panel(rows)
        window = DXRuby::Window
        left = window.width - WIDTH
        first_row = window.height - GRAPH_HEIGHT - 10 - (rows.size * ROW)
        window.draw_box_fill(left, first_row - 4, window.width, window.height, [200, 10, 10, 18])
        rows.each_with_index do |(name, value, color), row|
          top = first_row + (row * ROW)
          window.draw_font(left + 8, top, name.to_s, @font, color: color || WHITE)
          window.draw_font(window.width - 8 - @font.get_width(value.to_s), top, value.to_s, @font)
        end
        draw_graph(left + 8, window.height - 6)
      end

      # A column for each frame. The line at the top is the time that a frame may take.
      def draw_graph(left, bottom)
        scale = GRAPH_HEIGHT / (Platform.period * 1000)
        ceiling = bottom - GRAPH_HEIGHT
        DXRuby::Window.draw_line(left, ceiling, left + (3 * FRAMES_KEPT), ceiling, WHITE)
        @history.each_with_index do |frame, column|
          x = left + (3 * column)
          PHASES.reduce(bottom.to_f) do |base, (phase, color)|
            top = [base - (frame.fetch(phase, 0) * scale), ceiling.to_f].max
            DXRuby::Window.draw_box_fill(x, top, x + 1, base, color)
            top
          end
        end
      end
    end
  end
end
