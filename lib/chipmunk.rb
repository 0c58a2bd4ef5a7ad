# frozen_string_literal: true

require_relative 'kagari/internal/extensions'

# Loads the physics, which the rest of Kagari does without.
module Kagari
  Internal::Extensions.load('kagari_chipmunk')
end

# The classes of the chipmunk gem, version 6.1, over Chipmunk2D 7.
module CP
  VERSION = '6.1.3.4'
  INFINITY = Float::INFINITY
  ALL_LAYERS = 0xFFFF_FFFF
  NO_GROUP = 0

  private_constant :Native
end

%w[values vec2 bb geometry object body shape shapes constraint joints arbiter handlers queries space]
  .each { |part| require_relative "chipmunk/#{part}" }
