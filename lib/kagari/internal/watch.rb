# frozen_string_literal: true

require_relative 'advice'
require_relative 'run/old_ruby'
require_relative 'watch/assets'
require_relative 'watch/code'
require_relative 'watch/error_screen'
require_relative 'watch/files'
require_relative 'watch/loops'
require_relative 'wrap'

module Kagari
  module Internal
    # `kagari run --watch`: reloads what changes, and holds the game while it has an error.
    class Watch
      MISTAKES = [StandardError, ScriptError, SystemStackError].freeze

      # These hold blocks, which keep their old code however the file changes.
      HOLDERS = %r{/lib/kagari/(timer|tween|animation|script|menu|label|gauge|internal/scenes/rule)\.rb:}
      OUR_CALLS = %r{\A\tfrom .*/lib/(kagari|dxruby)/}

      def self.start(game) = new.start(game)

      def initialize
        @files = Files.new
        @broken_files = {}
        @error = @screen = nil
      end

      def start(game)
        loops = Loops.new
        Code.new(@files, loops).track(game)
        Assets.new(@files).track
        Wrap.around(Frame.singleton_class, %i[play]) { |call| guard { call.proceed } }
        Hooks.on(:frame_start) do
          loops.frame_started
          poll
        end
      end

      # Runs the game's part of a frame, or shows why it cannot run.
      def guard
        yield unless trouble
      rescue *MISTAKES => e
        @error = report(e)
      ensure
        show(trouble)
      end

      private

      def trouble = @broken_files.values.last || @error

      def poll
        @files.each_change do |path, reload|
          reload.call
          @broken_files.delete(path)
          $stderr.write("kagari: reloaded #{path}\n")
          resume(restart: stale?(@error))
        rescue *MISTAKES => e
          @broken_files[path] = report(e)
        end
        resume(restart: true) if DXRuby::Input.key_push?(DXRuby::K_F5)
      end

      def resume(restart:)
        @error = nil
        Scenes::Director.current&.restart if restart
      end

      # Whether going on would only repeat the error, or leave a scene half set up.
      def stale?(error)
        error&.backtrace&.any? { |line| line.scrub.match?(HOLDERS) || line.scrub.match?(/[`#]setup'\z/) }
      end

      def report(error)
        advice = Run::OldRuby.advice_for(error) || Advice.about_encoding(error)
        Advice.add(advice, error) if advice && !error.frozen?
        lines = error.full_message(highlight: false, order: :top).lines
        $stderr.write(*lines.reject { |line| line.b.match?(OUR_CALLS) })
        error
      end

      def show(error)
        return @screen = nil unless error

        @screen = ErrorScreen.new(error, @screen&.backdrop) unless @screen&.error.equal?(error)
        @screen&.draw
      end
    end
  end
end
