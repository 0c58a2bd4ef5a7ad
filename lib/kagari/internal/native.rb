# frozen_string_literal: true

require_relative 'extensions'

# Loads the engine.
module Kagari
  Internal::Extensions.load('kagari_native')
  Internal::Paths.bundle_folder = Internal::Extensions::ASSETS if Internal::Extensions.prebuilt?
end
