# frozen_string_literal: true

require_relative 'version'

module Kagari
  module Internal
    # The `kagari` command. `kagari NAME` is CLI::Name.call, in cli/NAME.rb.
    module CLI
      # A mistake of the user's, shown as one message with no backtrace.
      class Failure < StandardError; end

      COMMANDS = {
        'run' => 'run a game, with a window or without',
        'new' => 'make a new game in a folder of its own',
        'preview' => 'play a particle effect, and reload it on every save',
        'pack' => 'make a zip of a game, which runs where there is no Ruby',
        'edit' => 'shape a particle effect or a chain by eye',
        'doctor' => 'check the display, sound and fonts, and say what to install'
      }.freeze

      autoload :RunOptions, File.expand_path('cli/run_options', __dir__.to_s)

      class << self
        def main(argv)
          name, *arguments = argv
          case name
          when nil, '-h', '--help', 'help' then help(arguments.first)
          when '-v', '--version', 'version' then puts "kagari #{VERSION}"
          else command(name).call(arguments)
          end
        rescue Failure => e
          abort "kagari: #{e.message}"
        end

        private

        def help(name) = name ? command(name).call(['--help']) : puts(usage)

        def command(name)
          raise Failure, "there is no command #{name.inspect}#{hint(name)}" unless COMMANDS.key?(name)

          require_relative "cli/#{name}"
          const_get(name.capitalize)
        end

        def hint(name)
          return "; to run a game, use `kagari run #{name}`" if name.end_with?('.rb')

          require_relative 'internal/keywords'
          guess = Keywords.nearest(name, COMMANDS.keys)
          guess ? "; did you mean #{guess.inspect}?" : "\n\n#{usage}"
        end

        def usage
          <<~TEXT
            Usage: kagari COMMAND [options]

            #{COMMANDS.map { |name, summary| "  #{name.ljust(9)} #{summary}" }.join("\n")}

            `kagari COMMAND --help` says more.
          TEXT
        end
      end
    end
  end
end
