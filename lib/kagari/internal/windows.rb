# frozen_string_literal: true

require_relative 'advice'
require_relative 'windows/files'
require_relative 'windows/folders'
require_relative 'windows/game'
require_relative 'windows/scripts'
require_relative 'windows/text'

module Kagari
  module Internal
    # What a DXRuby program expects of Ruby on Windows. The engine's `resolve_destination` is the one rule for
    # which file a path names; these modules only bring each of Ruby's methods to it.
    module Windows
      def self.install
        # On Windows, Ruby reads files as UTF-8. Elsewhere it falls back to ASCII when no locale is set.
        Encoding.default_external = Encoding::UTF_8 if Encoding.default_external == Encoding::US_ASCII
        Game.find_folders
        Text.install
        [Files, Folders].each(&:install) unless REAL
        Scripts.install
        Advice.give_at_exit { |error| Advice.about_encoding(error) }
      end
    end

    Windows.install
  end
end
