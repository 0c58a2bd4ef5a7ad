# frozen_string_literal: true

module Kagari
  module Internal
    module CLI
      # How Ruby's command line has to name a game's script.
      class ScriptWords
        LOADER = 'kagari/internal/run/main_script'
        # A flag such as -Ks, which does not take the next word.
        WHOLE_FLAG = /\A-(?![CEIer]\z)-?\w/

        def initialize(script)
          @script = script
          @garbled = Gem.win_platform? && Encoding.find('locale') != Encoding::UTF_8 &&
                     !(script.ascii_only? && File.realpath(script).ascii_only?)
        end

        def environment = @garbled ? { 'KAGARI_MAIN_SCRIPT' => File.absolute_path(@script) } : {}
        def to_a = parser + (@garbled ? [*own_flags, "-r#{LOADER}", '-e', 'nil', '--'] : ['--', @script])

        private

        # Prism, the parser from Ruby 3.4 on, heeds -K only in the main script.
        def parser = RUBY_VERSION >= '3.4' && own_flags.any?(/\A-\w*K/) ? ['--parser=parse.y'] : []

        # Those of its #! line. A pipe can be read only once, which is left to Ruby.
        def own_flags
          return [] unless File.file?(@script) && File.readable?(@script)

          File.open(@script, 'rb', &:gets).to_s[/\A#!.*?ruby(.*)/, 1].to_s.split.grep(WHOLE_FLAG)
        end
      end
    end
  end
end
