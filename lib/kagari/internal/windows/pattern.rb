# frozen_string_literal: true

require_relative 'game'

module Kagari
  module Internal
    module Windows
      # Rewrites a pattern of Dir.glob, which here heeds letter case whatever its flags.
      module Pattern
        # The names before the first that has a wildcard.
        FIXED_PART = %r{\A(?:\\.|[^\\*?\[\{])*(?:/|\z)}m
        # The innermost braces that come before any other wildcard, and so may hold several folders.
        LEADING_BRACES = /\A((?:\\.|[^\\*?\[])*?)\{((?:\\.|[^\\{}])*)\}/m
        CHOICE = /(?:\\.|[^\\,])*,/m

        class << self
          # The patterns to use in place of one, or nil if it is not the game's.
          def for_windows(given, base)
            path = Game.path_in(given) or return
            text = Paths.utf8(path)
            return if text.empty? || text.include?("\uFFFD")

            choices = expanded(with_separators(text, base)).uniq
            rewritten = choices.map { rewrite(_1, base) }
            choices.zip(rewritten).map { |theirs, ours| ours || theirs } if rewritten.any?
          end

          private

          # A backslash is an escape, unless it follows the name of a folder.
          def with_separators(text, base)
            folder = text[/\A[^\\]+(?=\\[[:word:]*])/]
            folder && find(folder, base)&.then { File.directory?(_1) } ? text.tr('\\', '/') : text
          end

          def expanded(text)
            braces = LEADING_BRACES.match(text) or return [text]
            "#{braces[2]},".gsub(CHOICE).flat_map { expanded("#{braces[1]}#{_1.chop}#{braces.post_match}") }
          end

          def rewrite(text, base)
            escaped = text[FIXED_PART].to_s
            fixed = escaped.gsub(/\\(.)/m, '\1')
            rest = text.delete_prefix(escaped)
            found = find(fixed, base)
            return spelling(found, fixed, base) + either_case(rest) if found
            return unless rest.end_with?('.rb') && File.absolute_path?(fixed)

            # Like `require`, a search for scripts finds its folder anywhere: beside the game's, say.
            found = Paths.resolve(fixed)
            spelling(found, fixed, base) + rest unless found == fixed
          rescue DXRuby::DXRubyError
            nil
          end

          def joined(fixed, base)
            return base if fixed.empty?

            base == '.' || File.absolute_path?(fixed) ? fixed : "#{Paths.utf8(base)}/#{fixed}"
          end

          def find(fixed, base) = Paths.locate(joined(fixed, base), true)

          # What was found, written as the pattern wrote it: from the same base, with the same ends.
          def spelling(found, fixed, base)
            if found.b != joined(fixed, base).b
              path = base == '.' || File.absolute_path?(fixed) ? found : Game.relative(found, base)
              start = fixed.start_with?('./') && !path.start_with?('./') ? './' : ''
              fixed = "#{start}#{path.delete_suffix('/')}#{fixed[%r{/\z}]}"
            end
            fixed.b.gsub(/[\\*?\[\]{}]/n) { "\\#{_1}" }.force_encoding(Encoding::UTF_8)
          end

          # '*.png' as '*.[pP][nN][gG]'.
          def either_case(text)
            text.gsub(%r{\[[^\]/]+\]|\\?[[:alpha:]]|\\.|\[}m) do |part|
              next '\[' if part == '['
              next "#{part.chop}#{part[1..].to_s.sub(/\A[!^]/, '').swapcase}" if part.start_with?('[')

              letter = part[-1].to_s
              other = letter.swapcase
              other.size == 1 && other != letter ? "[#{letter}#{other}]" : part
            end
          end
        end
      end
    end
  end
end
