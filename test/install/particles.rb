# frozen_string_literal: true

# .ci/install runs this on each installed copy of Kagari. It prints where that copy is.
require 'dxruby'
require 'kagari'

Kagari::Effect.preset(:fire).emit(at: [320, 240])
frames = 0
Window.loop { break if (frames += 1) > 30 }
Window.get_screen_shot('particles.png')
abort 'the fire was not drawn' if Image.load('particles.png')[320, 232] == C_BLACK
puts $LOADED_FEATURES.grep(/kagari_native/)
