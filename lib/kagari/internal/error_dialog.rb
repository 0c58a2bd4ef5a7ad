# frozen_string_literal: true

require_relative 'native'

module Kagari
  module Internal
    # rubyw, which opens .rbw files, has no console. There, a box shows the error that a program dies of.
    module ErrorDialog
      LINES = 20
      LINE_LENGTH = 300

      class << self
        def install
          at_exit do
            error = $! # rubocop:disable Style/SpecialGlobalVars -- English would add globals to the game
            show(error) if error && !error.is_a?(SystemExit) && !error.is_a?(SignalException)
          end
        end

        # Not `full_message`, which raises when the script's name and the message differ in encoding.
        def text_of(error)
          place, *callers = (error.backtrace || []).map { utf8(_1) }
          message = [place, "#{utf8(error.message)} (#{error.class})"].compact.join(': ')
          lines = message.lines(chomp: true) + callers.map { "\tfrom #{_1}" }
          lines.first(LINES).map { _1[0, LINE_LENGTH] }.join("\n")
        end

        private

        # A window in full screen would hide the box.
        def show(error)
          Platform.close
          Desktop.show_error(utf8(File.basename($PROGRAM_NAME)), text_of(error))
        end

        def utf8(text)
          text = text.dup.force_encoding(Encoding::UTF_8) if text.encoding == Encoding::BINARY
          text.encode(Encoding::UTF_8, invalid: :replace, undef: :replace).scrub.delete("\0")
        end
      end
    end

    ErrorDialog.install if Desktop.rubyw?
  end
end
