# frozen_string_literal: true

require_relative 'effect_source'

module Kagari
  module Internal
    module CLI
      # `kagari preview`
      module Preview
        SCRIPT = File.expand_path('../internal/preview/main.rb', __dir__.to_s)

        def self.call(argv)
          options = RunOptions.new('preview FILE_OR_PRESET').parse(argv)
          if options.operands.empty?
            raise Failure, "name an effect file, or a preset: #{EffectSource.presets.join(', ')}"
          end

          # A run with a seed is meant to repeat, so it shows nothing from the wall clock.
          clock = argv.any? { |word| word.b.start_with?('--seed') } ? 'untimed' : 'timed'
          EffectSource.launch(options, SCRIPT, clock)
        end
      end
    end
  end
end
