# frozen_string_literal: true

module Kagari
  module Internal
    module Preview
      # Plays an effect at the mouse, again and again if it ends.
      class Player
        WIDTH = 640
        HEIGHT = 480
        FLOOR = 440
        PAUSE_BETWEEN = 20
        BACKGROUNDS = [[16, 18, 28], [0, 0, 0], [96, 104, 120], [220, 228, 236]].freeze
        HELP = 'Click: burst   R: restart   Space: pause   F: floor   B: background   Esc: quit'

        def initialize(source, timed:)
          @source = source
          @timed = timed
          @world = World.new
          @screen = DXRuby::RenderTarget.new(WIDTH, HEIGHT, BACKGROUNDS.fetch(0))
          @font = DXRuby::Font.new(14)
          @place = [WIDTH / 2, HEIGHT / 2]
          @mouse = [0, 0]
          @background = 0
          @idle = 0
          @times = []
        end

        def run
          DXRuby::Window.caption = "#{File.basename(@source.name)} - kagari preview"
          DXRuby::Window.loop do
            DXRuby::Window.close if pushed?(DXRuby::K_ESCAPE)
            follow_mouse
            restart if @source.reload || pushed?(DXRuby::K_R) || due_again?
            read_controls
            play
            draw_text
          end
        end

        private

        def pushed?(key) = DXRuby::Input.key_push?(key)
        def now = Process.clock_gettime(Process::CLOCK_MONOTONIC)

        # It stays in the middle until the mouse first moves.
        def follow_mouse
          mouse = [DXRuby::Input.mouse_x, DXRuby::Input.mouse_y]
          @place = @mouse = mouse unless mouse == @mouse
          @emitter&.move_to(@place) unless @world.paused?
        end

        def due_again?
          emitter = @emitter or return true
          @idle = emitter.vanished? ? @idle + 1 : 0
          @idle > PAUSE_BETWEEN
        end

        def restart
          @emitter&.vanish
          @emitter = @source.effect&.emit(at: @place, world: @world, obstacles: @floor)
        end

        def read_controls
          @world.paused = !@world.paused? if pushed?(DXRuby::K_SPACE)
          @screen.bgcolor = BACKGROUNDS.fetch((@background += 1) % BACKGROUNDS.size) if pushed?(DXRuby::K_B)
          toggle_floor if pushed?(DXRuby::K_F)
          burst if DXRuby::Input.mouse_push?(DXRuby::M_LBUTTON)
        end

        def burst
          @source.effect&.burst(at: @place, world: @world, obstacles: @floor)
        rescue DXRuby::DXRubyError => e
          warn "kagari: #{e.message}"
        end

        def toggle_floor
          @floor = @floor ? nil : Obstacle.line(-WIDTH, FLOOR, 2 * WIDTH, FLOOR)
          @world.emitters.each { |emitter| emitter.obstacles = @floor }
        end

        def play
          start = now
          @world.step.draw(@screen)
          @screen.draw_line(0, FLOOR, WIDTH, FLOOR, [140, 140, 150]) if @floor
          @screen.update
          @times = [*@times.last(29), (now - start) * 1000]
          DXRuby::Window.draw(0, 0, @screen)
        end

        def draw_text
          time = format('   %.2f ms a frame', @times.sum / @times.size) if @timed
          write(4, "#{File.basename(@source.name)}   #{@world.count} particles#{time}", [235, 235, 235])
          write(HEIGHT - 20, HELP, [170, 174, 186])
          @source.problem&.scrub&.scan(/.{1,84}(?: |\z)|.{84}/)&.first(8)&.each_with_index do |line, row|
            write(28 + (row * 18), line.to_s, [255, 140, 130])
          end
        end

        def write(y, text, color)
          DXRuby::Window.draw_box_fill(4, y - 1, 12 + @font.get_width(text), y + 16, [170, 0, 0, 0])
          DXRuby::Window.draw_font(8, y, text, @font, color:)
        end
      end
    end
  end
end
