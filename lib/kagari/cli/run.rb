# frozen_string_literal: true

module Kagari
  module Internal
    module CLI
      # `kagari run`
      module Run
        def self.call(argv)
          options = RunOptions.new('run GAME.rb')
          options.parse(argv) { _1.on('--edit', 'edit the effect that is clicked') { options.edit! } }
          game, extra = options.operands
          raise Failure, 'name the game to run, as in `kagari run main.rb`' unless game
          raise Failure, "unexpected #{extra.inspect}; arguments for the game go after `--`" if extra
          raise Failure, "cannot run #{game}: it is a folder; name a Ruby file in it" if File.directory?(game)
          raise Failure, "cannot run #{game}: there is no such file" unless File.exist?(game)

          expect_readable_text(game)
          options.launch(game)
        end

        # Ruby reports a syntax error in its main script before any advice could be added.
        def self.expect_readable_text(game)
          return unless File.file?(game) && File.readable?(game)

          source = File.read(game, mode: 'rb:UTF-8')
          flags = "#{source.b[/\A#!.*/]} #{ENV.fetch('RUBYOPT', '').b}"
          return if source.valid_encoding? || flags.match?(/-\w*K/)

          RubyVM::InstructionSequence.compile(source, game, game)
        rescue SyntaxError, ArgumentError => e
          return unless e.message.b.include?('invalid multibyte')

          require_relative '../internal/run/old_ruby'
          raise Failure, "#{game} has an invalid multibyte character: #{Internal::Run::OldRuby::SHIFT_JIS}"
        end
        private_class_method :expect_readable_text
      end
    end
  end
end
