# frozen_string_literal: true

module Kagari
  module Internal
    # Adds a line to the error that a program dies of, when the cause is a known one.
    module Advice
      MISREAD = /invalid (byte sequence|encoding symbol)|incompatible (character )?encoding|broken UTF-8/i

      # An error that has its line.
      module Advised
        attr_writer :kagari_advice

        def message = "#{super.b.chomp}\nkagari: #{@kagari_advice}".force_encoding(super.encoding)
      end

      class << self
        # The block gives the line for an error, or nil. Ruby prints the error after every `at_exit`.
        def give_at_exit
          at_exit do
            error = $! # rubocop:disable Style/SpecialGlobalVars -- English would add globals to the game
            line = yield error if error && !error.frozen? && !error.is_a?(Advised) && !error.is_a?(SystemExit)
            add(line, error) if line
          end
        end

        def add(line, error) = error.extend(Advised).kagari_advice = line

        def about_encoding(error)
          return if Encoding.default_external == Encoding::Windows_31J || error.is_a?(SyntaxError)

          message = error.message.b
          return if message.include?('-E cp932') || !(error.is_a?(EncodingError) || message.match?(MISREAD))

          "if the game's data files are Shift_JIS, start it with `kagari run -E cp932`"
        end
      end
    end
  end
end
