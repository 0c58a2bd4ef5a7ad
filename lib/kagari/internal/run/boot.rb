# frozen_string_literal: true

# `kagari run` has Ruby load this before the game. DXRuby's names are left for the game to require.
ENV.delete('KAGARI_MAIN_SCRIPT')&.then { $PROGRAM_NAME = _1 } # See main_script.rb.

require_relative '../advice'
require_relative '../error_dialog'
require_relative '../windows/scripts'
require_relative 'old_ruby'
require_relative 'settings'
require_relative 'session'

module Kagari
  module Internal
    settings = Run::Settings.take
    Run::Session.new(settings).start
    Windows::Game.encoding_given = settings.key?(:encoding)
    Advice.give_at_exit { |error| Run::OldRuby.advice_for(error) || Advice.about_encoding(error) }
    Windows::Scripts.anticipate
    settings.each { |name, library| require library if name.start_with?('library') }
  end
end
