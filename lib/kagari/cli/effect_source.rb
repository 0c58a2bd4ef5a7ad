# frozen_string_literal: true

module Kagari
  module Internal
    module CLI
      # The file or preset that `kagari preview` or `kagari edit` is given.
      module EffectSource
        # Starts +script+ with file, preset or none, then the path or name, and then the other arguments.
        def self.launch(options, script, *arguments)
          name, extra = options.operands
          raise Failure, "unexpected #{extra.inspect}; name one file or preset" if extra

          kind, source = name ? find(name) : ['none', '']
          inputs = kind == 'file' ? { 'the effect' => source } : {}
          options.launch(script, [kind, source, *arguments], inputs:)
        end

        def self.presets
          require_relative '../internal/native'
          require_relative '../internal/keywords'
          Effects.preset_names
        end

        def self.find(name)
          known = presets
          path = Paths.resolve(name)
          return ['file', path] if File.file?(path)

          word = name.scrub.delete_prefix(':').downcase
          return ['preset', word] if known.include?(word)

          guess = Keywords.nearest(word, known)
          hint = guess ? "did you mean #{guess}?" : "the presets are #{known.join(', ')}"
          raise Failure, "there is no effect file or preset #{name.inspect}; #{hint}"
        end
        private_class_method :find
      end
    end
  end
end
