# frozen_string_literal: true

require_relative '../wrap'

module Kagari
  module Internal
    class Watch
      # Lets a reloaded file hand its Window.loop block to the running loop, and not start another.
      class Loops
        def initialize
          @running = []
          @reloading = false
          Wrap.around(Frame.singleton_class, %i[repeat]) do |call|
            run(call.block) { |frame| call.proceed(&frame) }
          end
        end

        def reloading(&)
          @reloading = true
          catch(:kagari_hand_driven_loop, &)
        ensure
          @reloading = false
        end

        # A loop that is driven by hand cannot be swapped, and must not start inside the reload.
        def frame_started = (throw :kagari_hand_driven_loop if @reloading)

        private

        # Yields the Proc to run in each frame.
        def run(game)
          place = place_of(game)
          return hand_over(place, game) if @reloading

          @running << (entry = [place, game])
          catch { |ending| yield proc { |window| play(entry[1], window, ending) } }
        ensure
          @running.pop if entry
        end

        def hand_over(place, game)
          @running.each { |entry| entry[1] = game if place && entry[0] == place }
        end

        # The call that a swapped-in block would `break` from has long returned.
        def play(game, window, ending)
          game.call(window)
        rescue LocalJumpError => e
          e.reason == :break ? throw(ending) : raise
        end

        # Lines move as a file is edited, so a loop is known by its file and how many loops come before it.
        def place_of(block)
          file, line = block.source_location
          [file, File.binread(file).lines.first(line).grep(/Window\.loop/).size] if file && Code.own?(file)
        rescue SystemCallError
          nil
        end
      end
    end
  end
end
