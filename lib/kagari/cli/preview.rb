# frozen_string_literal: true

module Kagari
  module Internal
    module CLI
      # `kagari preview`
      module Preview
        SCRIPT = File.expand_path('../internal/preview/main.rb', __dir__.to_s)

        def self.call(argv)
          options = RunOptions.new('preview FILE_OR_PRESET').parse(argv)
          name, extra = options.operands
          raise Failure, "name an effect file, or a preset: #{presets.join(', ')}" unless name
          raise Failure, "unexpected #{extra.inspect}; preview plays one file or preset" if extra

          # A run with a seed is meant to repeat, so it shows nothing from the wall clock.
          clock = argv.any? { |word| word.b.start_with?('--seed') } ? 'untimed' : 'timed'
          kind, source = source_of(name)
          inputs = kind == 'file' ? { 'the effect' => source } : {}
          options.launch(SCRIPT, [kind, source, clock], inputs:)
        end

        def self.source_of(name)
          known = presets
          path = Paths.resolve(name)
          return ['file', path] if File.file?(path)

          word = name.scrub.delete_prefix(':').downcase
          return ['preset', word] if known.include?(word)

          guess = Keywords.nearest(word, known)
          hint = guess ? "did you mean #{guess}?" : "the presets are #{known.join(', ')}"
          raise Failure, "there is no effect file or preset #{name.inspect}; #{hint}"
        end

        def self.presets
          require_relative '../internal/native'
          require_relative '../internal/keywords'
          Effects.preset_names
        end
        private_class_method :presets
      end
    end
  end
end
