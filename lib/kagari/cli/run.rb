# frozen_string_literal: true

module Kagari
  module Internal
    module CLI
      # `kagari run`
      module Run
        def self.call(argv)
          options = RunOptions.new('run GAME.rb').parse(argv)
          game, extra = options.operands
          raise Failure, 'name the game to run, as in `kagari run main.rb`' unless game
          raise Failure, "unexpected #{extra.inspect}; arguments for the game go after `--`" if extra
          raise Failure, "cannot run #{game}: it is a folder; name a Ruby file in it" if File.directory?(game)
          raise Failure, "cannot run #{game}: there is no such file" unless File.exist?(game)

          options.launch(game)
        end
      end
    end
  end
end
