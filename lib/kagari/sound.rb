# frozen_string_literal: true

require_relative 'internal/audio'

# Gives Sound playing?, paused?, pause, resume, duration, position and loop_points.
module Kagari
  Internal::Audio.extend_sound
end
