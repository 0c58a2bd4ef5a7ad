# frozen_string_literal: true

# The page has Ruby load this before the game, in the game's folder, with the saves laid over it.
require_relative '../../version'
require_relative 'browser'

module Kagari
  Internal::Packed::Browser.start
end
