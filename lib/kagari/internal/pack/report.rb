# frozen_string_literal: true

module Kagari
  module Internal
    module Pack
      # What `kagari pack` prints: its maker is to see every file that she is about to give away.
      module Report
        WIDTH = 100

        class << self
          def of_game(game)
            folder = game.folder
            packed = [*folder.files.keys, *folder.empty_folders.map { "#{_1}/" }].sort
            lines = ["Packed from #{folder.root}:", *filled(packed.map { shown(_1) })]
            return lines if folder.left_out.empty?

            [*lines, 'Left out:', *folder.left_out.map { |name, reason| "  #{shown(name)} (#{reason})" }]
          end

          def of_pack(target, output)
            ['', "For #{target.system.capitalize}:", *additions(target).flat_map do |label, words|
              row(label, words)
            end,
             *row('kept', output.kept, ' (added to the earlier folder by hand; not in the zip)'),
             "Made #{output.folder}, where #{target.program} starts the game,",
             format('and  %s (%.1f MB) to give away.', output.zip, File.size(output.zip) / 1e6)]
          end

          private

          def additions(target)
            needs = target.needs
            { 'libraries' => needs ? needs.standard.names : [],
              'gems' => needs ? needs.gems.keys.map(&:to_s) : [],
              'assets' => target.assets.keys, 'icon' => [target.icon&.to_s].compact,
              'saves in' => [target.saves] }
          end

          def row(label, words, note = '')
            lines = filled(words.map { shown(_1) }, ' ' * 13)
            lines.empty? ? [] : ["  #{label.ljust(10)} #{lines.join("\n").lstrip}#{note}"]
          end

          def shown(name) = name.scrub.gsub(/[[:cntrl:]]/) { _1.inspect[1..-2] }

          def filled(words, indent = '  ')
            words.each_with_object([]) do |word, lines|
              next lines[-1] += ", #{word}" if lines.any? && lines.last.size + word.size < WIDTH

              lines[-1] += ',' if lines.any?
              lines << "#{indent}#{word}"
            end
          end
        end
      end
    end
  end
end
