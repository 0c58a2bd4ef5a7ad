# frozen_string_literal: true

module Kagari
  module Internal
    module Testing
      # A game that a test drives frame by frame.
      class Playthrough
        DEVICES = { keyboard: :key, mouse: :mouse_button, pad: :pad_button }.freeze

        def initialize
          @director = nil
          @held = {}
          @just_released = []
        end

        def scene = @director&.scene

        def reset
          finish
          Platform.reset_input
          Platform.open
          Platform.take_close_request
          DXRuby::Window.discard
          World.default.clear
          [@held, @just_released].each(&:clear)
          reseed(1)
        end

        def start(scene, arguments, keywords)
          reset
          enter(scene, arguments, keywords)
        end

        def replay(path, scene, arguments, keywords)
          reset
          seed, last_frame, last_event = Platform.replay(path)
          reseed(seed) if seed
          enter(scene, arguments, keywords)
          (last_frame || last_event || 0).times { step(1) if self.scene }
          self.scene
        end

        def step(frames)
          Expect.kind(frames, Integer, 'frames', 'an Integer').times do
            Frame.step do
              @director&.play
              yield if block_given?
            end
            @just_released.clear
          end
          nil
        end

        # A button has to be up for a frame between two pushes.
        def hold(buttons, device, &)
          controls = buttons.map { |button| @held[[button, device]] = control_of(button, device) }
          step(1, &) if @just_released.intersect?(controls)
          inject(controls, 1)
        end

        # An action may have another button by now.
        def release(buttons, device)
          controls = buttons.map { |button| @held.delete([button, device]) || control_of(button, device) }
          @just_released.concat(controls)
          inject(controls, 0)
        end

        def move_mouse(x, y) = Platform.inject(:mouse_move, x, y)

        def finish
          @director&.close
        ensure
          @director&.abandon
          @director = nil
        end

        private

        def enter(scene, arguments, keywords)
          director = Scenes::Director.current = Scenes::Director.new(scene, arguments, keywords)
          begin
            director.settle
            @director = director
          ensure
            director.abandon unless @director
          end
          director.first_scene
        end

        def reseed(seed)
          srand(seed)
          Seed.reset(seed)
        end

        # [device, code, pad]
        def control_of(button, device)
          Actions.device(device)
          return [device, button, 0] unless button.is_a?(Symbol)

          found = Actions.buttons(button).find { |on, _| on == device }
          found or raise ArgumentError, "#{button.inspect} has no #{device} button"
        end

        def inject(controls, value)
          controls.each { |device, code, pad| Platform.inject(DEVICES.fetch(device), code, value, pad) }
          nil
        end
      end
    end
  end
end
