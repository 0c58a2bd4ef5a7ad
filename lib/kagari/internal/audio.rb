# frozen_string_literal: true

require_relative 'native'
require_relative 'hooks'

module Kagari
  # With no device to ask for samples, a headless run's sound keeps time with its frames.
  module Internal
    Hooks.on(:presented) { Audio.pass_time(Platform.period) if Platform.headless? }
  end
end
