# frozen_string_literal: true

module Kagari
  module Internal
    module Packed
      # A packed game has no console, so the error that it dies of goes to a log and into a box.
      class ErrorReport
        LONGEST_LOG = 1 << 20
        WINDOWS = RUBY_PLATFORM.match?(/mingw|mswin/)

        def initialize(identity, folder)
          @identity = identity
          @folder = folder
          @process = Process.pid
        end

        def install
          # Where Ruby writes its report if the process itself crashes.
          ENV['RUBY_CRASH_REPORT'] = "#{@folder}/crash.log".gsub('%', '%%') if @folder
          at_exit do
            error = $! # rubocop:disable Style/SpecialGlobalVars -- English would add globals to the game
            report(error) if error && Process.pid == @process && failure?(error)
          end
        end

        private

        # `abort` has a message for the player, and `exit` has none.
        def failure?(error)
          return !error.is_a?(SignalException) unless error.is_a?(SystemExit)

          !error.success? && !%w[exit SystemExit].include?(error.message)
        end

        def report(error)
          path = log(error.full_message(highlight: false, order: :top))
          show(error, path ? "\n\nThis is saved in #{native(path)}" : '')
        end

        def native(path) = WINDOWS ? path.gsub('/') { '\\' } : path

        # Returns the log's path, if it could be written.
        def log(text)
          return unless @folder

          path = "#{@folder}/error.log"
          File.open(path, File.size?(path).to_i > LONGEST_LOG ? 'wb' : 'ab') do |file|
            file.puts "#{Time.now}: #{@identity.name}, on Kagari #{VERSION} (#{RUBY_PLATFORM})", text.b, ''
          end
          path
        rescue SystemCallError
          nil
        end

        # A window in full screen would hide the box.
        def show(error, ending)
          require_relative '../error_dialog'
          Platform.close
          text = ErrorDialog.text_of(error) + ending
          (!WINDOWS && in_window(text)) || Desktop.show_error(@identity.name, text)
        rescue LoadError => e
          ENV['KAGARI_UNSHOWN_ERROR'] = "#{e.message.b}#{ending.b}".force_encoding(Encoding::UTF_8).scrub
        end

        # False where there is no window to be had, which may be the error itself.
        def in_window(text)
          return false if Platform.headless?

          require_relative 'error_window'
          ErrorWindow.new(@identity.name, text).show
          true
        rescue StandardError
          false
        end
      end
    end
  end
end
