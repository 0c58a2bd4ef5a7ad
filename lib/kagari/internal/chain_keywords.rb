# frozen_string_literal: true

require_relative 'expect'
require_relative 'keywords'
require_relative 'spread'

module Kagari
  module Internal
    # Checks the keywords of Chain's methods, and puts them as the native half takes them.
    module ChainKeywords
      LOOKS = %i[image pivot scale width color z].freeze
      SWITCHES = %i[skin mirror alpha blend shader target snap visible collision_enable].freeze
      KNOWN = {
        new: %i[at offset links length angle bend angles limit root_limit stiffness] + LOOKS + SWITCHES,
        link: %i[length angle limit stiffness] + LOOKS,
        attach: %i[offset],
        place: %i[offset angle],
        reach: %i[side direction softness weight max_step max_turn],
        wave: %i[amplitude wavelength period phase ramp],
        spring: %i[stiffness damping gravity],
        rope: %i[gravity friction pin floor],
        play: %i[frames easing loop],
        pose: %i[angle bend angles frames easing],
        cut: %i[gravity velocity spin floor life]
      }.freeze
      OWNERS = KNOWN.keys.to_h { |call| [call, "a Chain's #{call}"] }.merge(new: 'Chain.new').freeze
      SIDES = { clockwise: 1, anticlockwise: -1, counterclockwise: -1 }.freeze
      MOTIONS = %i[wave spring rope play].freeze # In the order of ChainMotion.

      def self.check(options, call) = Keywords.check(options, KNOWN.fetch(call), OWNERS[call])
      def self.side(name) = name && SIDES[Keywords.choose(name, SIDES.keys, 'side')]
      def self.motion(name) = MOTIONS.index(Keywords.choose(name, MOTIONS, 'motion'))

      # [angles, frames, easing] for each pose. What a pose leaves out stays as in the one before.
      def self.key_poses(poses, angles, options)
        Expect.kind(poses, Array, 'poses', 'an Array')
        timing = { frames: 30, easing: :in_out_sine }.merge(check(options, :play))
        poses.map do |pose|
          key = timing.merge(pose.is_a?(Hash) ? check(pose, :pose) : { angles: pose })
          angles = angles_of(key, angles)
          [angles, key[:frames], key[:easing]]
        end
      end

      def self.angles_of(key, before)
        return Spread.over(before.size, key[:angles], :angles) if key.key?(:angles)

        bends = key[:bend] ? Spread.over(before.size - 1, key[:bend], :bend) : before.drop(1)
        [key[:angle] || before[0], *bends]
      end
      private_class_method :angles_of
    end
  end
end
