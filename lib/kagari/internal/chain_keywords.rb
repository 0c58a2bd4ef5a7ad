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
        rope: %i[gravity friction pin floor obstacles grip],
        hang: %i[at along mass velocity friction offset radius],
        push: %i[at radius],
        play: %i[frames easing loop],
        pose: %i[angle bend angles frames easing],
        cut: %i[gravity velocity spin floor obstacles life]
      }.freeze
      OWNERS = KNOWN.keys.to_h { |call| [call, "a Chain's #{call}"] }.merge(new: 'Chain.new').freeze
      SIDES = { clockwise: 1, anticlockwise: -1, counterclockwise: -1 }.freeze
      MOTIONS = %i[wave spring rope play].freeze # In the order of ChainMotion.

      def self.check(options, call) = Keywords.check(options, KNOWN.fetch(call), OWNERS[call])
      def self.side(name) = name && SIDES[Keywords.choose(name, SIDES.keys, 'side')]
      def self.motion(name) = MOTIONS.index(Keywords.choose(name, MOTIONS, 'motion'))

      # A Hash for each pose, with what varies along a chain of +count+ links spread into Arrays.
      def self.key_poses(poses, count, options)
        Expect.kind(poses, Array, 'poses', 'an Array')
        check(options, :play)
        poses.map do |pose|
          key = options.merge(pose.is_a?(Hash) ? check(pose, :pose) : { angles: pose })
          key[:angles] = Spread.over(count, key[:angles], :angles) if key.key?(:angles)
          key[:bend] &&= Spread.over(count - 1, key[:bend], :bend)
          key
        end
      end
    end
  end
end
