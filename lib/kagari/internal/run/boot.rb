# frozen_string_literal: true

# `kagari run` has Ruby load this before the game. DXRuby's names are left for the game to require.
require_relative '../lenient_require'
require_relative 'settings'
require_relative 'session'

module Kagari
  module Internal
    Run::Session.new(Run::Settings.take).start
  end
end
