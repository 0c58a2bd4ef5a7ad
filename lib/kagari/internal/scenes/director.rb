# frozen_string_literal: true

require_relative '../frame'
require_relative 'curtain'
require_relative 'entry'

module Kagari
  module Internal
    module Scenes
      # The stack of scenes. Changes to it wait for the end of the frame, so that no scene's code outlives it.
      class Director
        MAX_DEPTH = 100
        MAX_CHANGES = 1000

        class << self
          # The director that last played a frame, until it closes.
          attr_accessor :current
        end

        attr_reader :result

        def initialize(first)
          expect_idle(first)
          @stack = []
          @changes = [-> { enter(first) }]
        end

        def stages = @stack.map(&:stage)
        def scene = @stack.last&.stage&.scene
        def finished? = @stack.empty? && @changes.empty? && !@curtain&.closed?

        # Plays frames until the last scene is popped or the window closes.
        def run
          Frame.repeat(false) { finished? ? break : play }
          close
        rescue SystemExit, Interrupt
          close
          raise
        ensure
          abandon
        end

        def play
          Director.current = self
          settle
          @curtain&.advance
          show(@stack.size - 1, live: true) unless @curtain&.closed?
          @curtain&.draw
          hang(nil) if @curtain&.done?
          settle
        end

        # Makes the changes that were asked for, and those that they lead to.
        def settle
          return if @changes.empty?

          MAX_CHANGES.times do
            break if @changes.empty?

            @changes.shift&.call
          end
          return if @changes.empty?

          @changes.clear
          raise DXRuby::DXRubyError, "scenes changed #{MAX_CHANGES} times in one frame: is there a cycle?"
        end

        def switch(from, entry, transition)
          expect_idle(entry) unless stages.drop_while { |stage| !stage.equal?(from) }.include?(entry.stage)
          request(from, transition) do
            entry.on_result = unwind(from).on_result
            enter(entry)
          end
        end

        def push(from, entry, transition)
          expect_idle(entry)
          raise DXRuby::DXRubyError, "at most #{MAX_DEPTH} scenes can be pushed" if @stack.size >= MAX_DEPTH

          request(from, transition) do
            next if entry.stage.director

            stages.last&.call_hook(:suspend)
            enter(entry)
          end
        end

        def pop(from, result, transition)
          request(from, transition) { hand_back(result, unwind(from).on_result) }
        end

        def quit(from, result, transition)
          request(from, transition) { hand_back(result, unwind(stages.fetch(0)).on_result) }
        end

        # Sets the top scene up again. It skips +leave+, since the scene's state may be broken.
        def restart
          entry = @stack.pop or return
          entry.stage.release
          @changes.replace([-> { enter(entry) }])
        end

        def close
          leave until @stack.empty?
          abandon
        end

        # Lets go of everything without calling +leave+, whose own error could hide the one on its way up.
        def abandon
          @stack.pop&.stage&.release until @stack.empty?
          @changes.clear
          hang(nil)
          Director.current = nil if Director.current.equal?(self)
        end

        private

        def expect_idle(entry)
          raise ArgumentError, "this #{entry.stage.scene.class} is running already" if entry.stage.director
        end

        # Two bullets in one frame may both ask for the next scene: one that has left asks for nothing more.
        def request(from, transition)
          transition = Transition.new(transition) unless transition.nil? || transition.is_a?(Transition)
          asker = @stack.find { |entry| entry.stage.equal?(from) }
          @changes << lambda do
            next unless asker && @stack.include?(asker)

            hang(Curtain.new(transition)) if transition
            yield
          end
          nil
        end

        def hang(curtain)
          @curtain&.dispose
          @curtain = curtain
        end

        def enter(entry)
          @stack << entry
          entry.stage.enter(self, entry.arguments, entry.keywords)
        end

        # Takes off +stage+ and all above it, and returns its entry.
        def unwind(stage)
          loop do
            entry = leave
            return entry if entry.stage.equal?(stage)
          end
        end

        def leave
          entry = @stack.fetch(-1)
          entry.stage.call_hook(:leave)
          @stack.pop
          entry.stage.release
          entry
        end

        def hand_back(result, on_result)
          below = stages.last or return @result = result

          below.call_hook(:resume)
          below.within { on_result&.call(result) }
        end

        def show(index, live:)
          @stack.fetch(index).stage.play(live:) { show(index - 1, live: false) } if index >= 0
        end
      end
    end
  end
end
