# frozen_string_literal: true

# `kagari run` has Ruby load this before the game. DXRuby's names are left for the game to require.
require_relative '../advice'
require_relative '../windows/scripts'
require_relative 'old_ruby'
require_relative 'settings'
require_relative 'session'

module Kagari
  module Internal
    Run::Session.new(Run::Settings.take).start
    Advice.give_at_exit { |error| Run::OldRuby.advice_for(error) || Advice.about_encoding(error) }
    Windows::Scripts.anticipate
  end
end
