# frozen_string_literal: true

require_relative 'internal/expect'

# The easings that tweens, transitions, effects and chains share.
module Kagari
  # How far along +easing+ is at +time+, from 0 to 1.
  def self.ease(easing, time) = Internal::Expect.easing(easing).call(Internal::Expect.number(time, 'time'))
end
