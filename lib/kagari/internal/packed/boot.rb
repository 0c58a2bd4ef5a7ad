# frozen_string_literal: true

# The launcher has Ruby load this once it has opened the game's script, and before it works out where that
# lies.
require_relative '../../version'
require_relative 'start'

module Kagari
  Internal::Packed::Start.new.call
end
