# frozen_string_literal: true

require_relative 'internal/expect'

module Kagari
  # Describes how one scene gives way to the next.
  class Transition
    KINDS = %i[fade crossfade wipe iris].freeze
    DIRECTIONS = %i[right left down up].freeze
    DEFAULTS = { frames: 30, easing: :in_out_sine, color: [0, 0, 0].freeze, direction: :right }.freeze
    private_constant :KINDS, :DIRECTIONS, :DEFAULTS

    attr_reader :kind, :frames, :easing, :color, :direction

    def initialize(kind, **options)
      options = DEFAULTS.merge(Internal::Keywords.check(options, DEFAULTS.keys, 'Transition.new'))
      @kind = Internal::Keywords.choose(kind, KINDS, 'transition')
      @frames = Internal::Expect.number(options[:frames], 'frames', 1..)
      @easing = options[:easing].tap { |easing| Internal::Expect.easing(easing) }
      @color = Internal::Expect.color(options[:color], 'color').dup.freeze
      @direction = Internal::Keywords.choose(options[:direction], DIRECTIONS, 'direction')
      freeze
    end
  end
end
