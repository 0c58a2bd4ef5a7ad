# frozen_string_literal: true

# Stands in for Bundler in a packed game.
module Bundler
  def self.setup(*) = self
  def self.require(*) = Kagari.const_get(:Internal)::Packed::ChosenGems.features.each { Kernel.require(_1) }
end
