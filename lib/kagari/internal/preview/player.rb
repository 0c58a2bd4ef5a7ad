# frozen_string_literal: true

require_relative 'stage'

module Kagari
  module Internal
    module Preview
      # Plays an effect at the mouse, again and again if it ends.
      class Player
        WIDTH = 640
        HEIGHT = 480
        FLOOR = 440
        PAUSE_BETWEEN = 20
        PROP = [140, 140, 150].freeze
        HELP = 'Click: burst   R: restart   Space: pause   S: slow   P: path   F: floor   B: background'

        def initialize(source, timed:)
          @source = source
          @timed = timed
          @world = World.new
          @screen = DXRuby::RenderTarget.new(WIDTH, HEIGHT)
          @font = DXRuby::Font.new(14)
          @stage = Stage.new(WIDTH, HEIGHT)
          @mouse = [0, 0]
          @tip = DXRuby::Sprite.new.tap { |sprite| sprite.smooth = true }
          @pointed = false
          @idle = 0
          @times = []
        end

        def run
          DXRuby::Window.caption = "#{File.basename(@source.name)} - kagari preview"
          DXRuby::Window.loop do
            DXRuby::Window.close if pushed?(DXRuby::K_ESCAPE)
            follow_mouse
            restart if @source.reload || @source.choose(choice) || pushed?(DXRuby::K_R) || due_again?
            read_controls
            play
            draw_text
          end
        end

        private

        def pushed?(key) = DXRuby::Input.key_push?(key)
        def now = Process.clock_gettime(Process::CLOCK_MONOTONIC)
        def choice = (pushed?(DXRuby::K_RIGHT) ? 1 : 0) - (pushed?(DXRuby::K_LEFT) ? 1 : 0)
        def place = @pointed ? @mouse : @stage.place

        # It is where the stage puts it until the mouse moves.
        def follow_mouse
          mouse = [DXRuby::Input.mouse_x, DXRuby::Input.mouse_y]
          pointed = @pointed
          @pointed = (pointed || mouse != @mouse) && !pushed?(DXRuby::K_P)
          @mouse = mouse
          @emitter&.teleport(place) unless @pointed == pointed
        end

        def due_again?
          emitter = @emitter or return true
          @idle = emitter.vanished? ? @idle + 1 : 0
          @idle > PAUSE_BETWEEN
        end

        def restart
          @emitter&.vanish
          @stage.show(@source.effect)
          @world.ambient = @stage.ambient
          @emitter = @source.effect&.emit(at: place, to: moved_tip, world: @world, obstacles: @floor)
        end

        def read_controls
          @world.paused = !@world.paused? if pushed?(DXRuby::K_SPACE)
          @world.time_scale = @world.time_scale < 1 ? 1 : 0.2 if pushed?(DXRuby::K_S)
          @stage.next_background if pushed?(DXRuby::K_B)
          toggle_floor if pushed?(DXRuby::K_F)
          burst if DXRuby::Input.mouse_push?(DXRuby::M_LBUTTON)
        end

        def burst
          @source.effect&.burst(at: place, world: @world, obstacles: @floor)
        rescue DXRuby::DXRubyError => e
          warn "kagari: #{e.message}"
        end

        def toggle_floor
          @floor = @floor ? nil : Obstacle.line(-WIDTH, FLOOR, 2 * WIDTH, FLOOR)
          @world.emitters.each { |emitter| emitter.obstacles = @floor }
        end

        def move
          @stage.advance(@world.time_scale)
          @emitter&.move_to(place)
          moved_tip
        end

        def moved_tip
          point = @stage.tip(place) or return
          @tip.x, @tip.y = point
          @tip
        end

        def play
          move unless @world.paused?
          @stage.draw(@screen)
          start = now
          @world.step.draw(@screen)
          draw_props
          @screen.update
          @times = [*@times.last(29), (now - start) * 1000]
          DXRuby::Window.draw(0, 0, @screen)
        end

        def draw_props
          @screen.draw_line(0, FLOOR, WIDTH, FLOOR, PROP) if @floor
          hilt = place
          tip = @stage.tip(hilt) or return
          @screen.draw_line(hilt.fetch(0), hilt.fetch(1), tip.fetch(0), tip.fetch(1), PROP)
        end

        def draw_text
          time = format('   %.2f ms a frame', @times.sum / @times.size) if @timed
          write(4, "#{@source.title}   #{@world.count} particles#{time}", [235, 235, 235])
          write(HEIGHT - 38, 'Left, Right: other effects', [170, 174, 186]) if @source.several?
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
