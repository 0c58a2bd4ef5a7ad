# frozen_string_literal: true

require_relative '../error_dialog'
require_relative '../identity'
require_relative 'browser_limits'
require_relative 'chosen_gems'
require_relative 'manifest'

module Kagari
  module Internal
    module Packed
      # Makes the Ruby of a web page what `kagari run` would be in the game's folder.
      module Browser
        STAND_INS = File.expand_path('browser_stand_ins', __dir__.to_s)
        # `abort` has a message for the player, and `exit` has only these.
        QUIET = %w[exit SystemExit].freeze

        class << self
          def start
            manifest = Manifest.read('/') or abort "/#{Manifest::PATH} is missing or damaged"
            Identity.packed = Identity.new(manifest['name'], manifest['mark'])
            $stdout.sync = true
            at_exit { show($!) } # rubocop:disable Style/SpecialGlobalVars -- English would add globals to the game
            BrowserLimits.install
            $LOAD_PATH.unshift(*manifest.all('load_path')).push(STAND_INS)
            ChosenGems.install(manifest.all('require'), rubygems: manifest['rubygems'] == 'true')
            require_relative '../run/boot'
            Windows::Game.encoding_given = true if manifest.all('encoding').any?
          end

          private

          def show(error)
            return unless error
            return if error.is_a?(SystemExit) && (error.success? || QUIET.include?(error.message))

            lines = ErrorDialog.text_of(error).lines
            # The library's own lines mean nothing to the game's maker.
            own = lines.first(1) + lines.drop(1).grep_v(%r{\A\tfrom (/ruby/|<internal:)})
            Desktop.show_error('', own.join.chomp.gsub(%r{(?<![^\s])/game/}, ''))
          end
        end
      end
    end
  end
end
