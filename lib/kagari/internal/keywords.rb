# frozen_string_literal: true

module Kagari
  module Internal
    # Rejects misspelt names, and says which one was probably meant.
    module Keywords
      # Longer names are cut to this in messages, and are no misspelling of anything.
      LONGEST = 60

      class << self
        # Returns +given+ if all its keys are among +known+. +owner+ is named in the error.
        def check(given, known, owner)
          given.each_key do |key|
            next if known.include?(key)

            raise ArgumentError, "unknown keyword #{show(key)} for #{owner}#{hint(key, known)}"
          end
          given
        end

        # Returns +value+ if it is one of +known+. +what+ names the kind of thing, such as "preset".
        def choose(value, known, what)
          return value if known.include?(value)

          raise ArgumentError, "unknown #{what} #{show(value)}#{hint(value, known)}"
        end

        # The member of +known+ that +name+ is most likely a misspelling of, or nil.
        def nearest(name, known)
          return unless name.is_a?(String) || name.is_a?(Symbol)

          word = name.to_s.scrub.b.downcase
          return if word.empty? || word.size > LONGEST

          require 'did_you_mean'
          names = known.to_h { |each| [each.to_s.b.downcase, each] }
          names[word] || misspelt(word, names.keys)&.then { |guess| names[guess] }
        end

        private

        def misspelt(word, words)
          DidYouMean::SpellChecker.new(dictionary: words).correct(word).first ||
            words.find do |each|
              each.size > 2 && word.size > 2 && (each.include?(word) || word.include?(each))
            end
        end

        def hint(name, known)
          guess = nearest(name, known)
          guess ? "; did you mean #{guess.inspect}?" : "; expected one of #{known.map(&:inspect).join(', ')}"
        end

        def show(name)
          text = Internal.show(name)
          text.size > LONGEST ? "#{text[0, LONGEST]}..." : text
        end
      end
    end
  end
end
