# frozen_string_literal: true

module Kagari
  module Internal
    module Pack
      # Chooses the fonts and the sound font that a game needs on a machine with none. Each is several
      # megabytes.
      module Assets
        DEFAULT_FONT = 'fonts/ume-pgo4.ttf'
        SOUND_FONT = 'sound-font.sf2'
        # By the names of the families that each stands in for.
        FONTS = {
          'fonts/ume-tgo4.ttf' => /ＭＳ ゴシック|MS Gothic|BIZ UD(ゴシック|Gothic)|FixedSys|["']Terminal|["']HG[^P]/i,
          'fonts/ume-tmo3.ttf' => /(ＭＳ |BIZ UD)明朝|(MS |BIZ UD)Mincho|["']HG[^P].*(明朝|行書|楷書|教科書)/i,
          'fonts/ume-pmo3.ttf' => /[ＰP游]明朝|(MS P|UDP|Yu )Mincho|["']HGP.*(明朝|行書|楷書|教科書)/i
        }.freeze

        class << self
          def needed_by(game)
            fonts = FONTS.select { |_, names| game.scripts.mention?(names) }.keys
            [DEFAULT_FONT, *fonts, (SOUND_FONT if midi?(game))].compact
          end

          private

          # A file's extension may lie, and a game may keep its music in an archive.
          def midi?(game)
            game.scripts.mention?(/\.midi?\b|MThd|TYPE_MIDI/i) ||
              game.folder.files.each_value.any? do
                File.binread(_1, 12).to_s.match?(/\A(MThd|RIFF....RMID)/mn)
              end
          end
        end
      end
    end
  end
end
