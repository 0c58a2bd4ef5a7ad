# frozen_string_literal: true

require_relative 'kagari/internal/audio'

# Defines Ayame and AyameError.
module Kagari
  Internal::Audio.define_ayame
end
