# frozen_string_literal: true

require_relative '../frame'
require_relative 'stage'

module Kagari
  module Internal
    module Scenes
      # Drives the engine's stack of scenes from Ruby's loop.
      class Director
        class << self
          # The director that last played a frame, until it closes.
          attr_accessor :current
        end

        attr_reader :first_scene

        def initialize(scene, arguments, keywords)
          stage, setup = Stage.prepare(scene, arguments, keywords)
          @first_scene = stage.scene
          start(stage, setup)
        end

        def scene = stages.last&.scene

        # Plays frames until the last scene is popped or the window closes. Returns what that scene popped.
        def run
          Frame.repeat(false) { finished? ? break : play }
          close
          result
        rescue SystemExit, Interrupt
          close
          raise
        ensure
          abandon
        end

        def play
          Director.current = self
          play_frame
        end

        def close
          leave_all
          abandon
        end

        # Lets go of everything without calling +leave+, whose own error could hide the one on its way up.
        def abandon
          release_all
          Director.current = nil if Director.current.equal?(self)
        end
      end
    end
  end
end
