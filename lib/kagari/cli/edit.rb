# frozen_string_literal: true

require_relative 'effect_source'

module Kagari
  module Internal
    module CLI
      # `kagari edit`
      module Edit
        SCRIPT = File.expand_path('../internal/edit/main.rb', __dir__.to_s)
        SCALES = 0.5..4

        def self.call(argv)
          options = RunOptions.new('edit [FILE_OR_PRESET]')
          options.parse(argv) do |flags|
            flags.on('--language NAME', %w[en ja], 'en or ja, in place of the system\'s') { @language = _1 }
            flags.on('--scale N', 'draw the interface N times as large') { @scale = scale_of(_1) }
          end
          game = options.operands.find { |name| File.extname(name).casecmp?('.rb') }
          raise Failure, "to edit the effects of a game, use `kagari run #{game} --edit`" if game

          EffectSource.launch(options, SCRIPT, @language.to_s, (@scale || 1).to_s)
        end

        def self.scale_of(word)
          scale = Float(word, exception: false)
          return scale if scale && SCALES.cover?(scale)

          raise Failure, "--scale must be a number from #{SCALES.begin} to #{SCALES.end}, not #{word.inspect}"
        end
        private_class_method :scale_of
      end
    end
  end
end
