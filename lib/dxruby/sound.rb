# frozen_string_literal: true

# Sound and SoundEffect are native; this gives them their clock.
require_relative '../kagari/internal/audio'
