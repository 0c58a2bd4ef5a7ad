# frozen_string_literal: true

require_relative 'internal/keywords'
require_relative 'internal/chain_links'

module Kagari
  # Rigid links, end to end: an arm, a tail, a snake, a rope or a leg. See docs/chains.md.
  class Chain
    LOOKS = %i[image pivot scale width color z].freeze
    SWITCHES = %i[skin mirror alpha blend shader target snap visible collision_enable].freeze
    KEYWORDS = {
      new: %i[at offset links length angle bend angles limit root_limit stiffness] + LOOKS + SWITCHES,
      attach: %i[offset],
      reach: %i[side direction softness weight max_step max_turn],
      wave: %i[amplitude wavelength period phase ramp],
      spring: %i[stiffness damping gravity],
      rope: %i[gravity friction pin floor],
      play: %i[frames easing loop],
      pose: %i[angle bend angles frames easing],
      cut: %i[gravity velocity spin floor life]
    }.freeze
    SIDES = { clockwise: 1, anticlockwise: -1, counterclockwise: -1 }.freeze
    MOTIONS = %i[wave spring rope play].freeze
    private_constant :LOOKS, :SWITCHES, :KEYWORDS, :SIDES, :MOTIONS

    def initialize(**options)
      links = Internal::ChainLinks.new(known(options, :new))
      native_build(links.rows)
      configure(links.values_of(LOOKS).merge(options.slice(*SWITCHES)))
      native_attach(root_from(options.fetch(:at, [0, 0])), options[:offset])
    end

    # Roots the chain on a point, a Sprite, a joint or anything with x and y, and follows it from now on.
    def attach(at, **options) = native_attach(root_from(at), known(options, :attach)[:offset])

    def at=(at)
      attach(at)
    end

    def x = root.x
    def y = root.y

    # Each of these is one value for all the links, or one for each: an Array, a Range or a curve.
    LOOKS.each do |name|
      define_method(name) { given_look.fetch(name) { { scale: 1, z: 0 }[name] } }
      define_method(:"#{name}=") do |value|
        native_look(name, Internal::Spread.over(size, value, name))
        @given_look = given_look.merge(name => value)
      end
    end

    def skin = given_look[:skin]

    def skin=(image)
      native_skin(image)
      @given_look = given_look.merge(skin: image)
    end

    # Turns the joints to put the tip on a point. True when it got there.
    def reach(x, y = nil, **how)
      return native_reach(x, y, nil, nil) if how.empty?

      side = known(how, :reach)[:side]
      native_reach(x, y, how, side && SIDES[Internal::Keywords.choose(side, SIDES.keys, 'side')])
    end

    def wave(**options) = native_wave(known(options, :wave))
    def spring(**options) = native_spring(known(options, :spring))
    def rope(**options) = native_rope(known(options, :rope))

    # Moves through key poses, each an Array of angles or a Hash. +update+ advances it.
    def play(poses, **options)
      timing = { frames: 30, easing: :in_out_sine }.merge(known(options, :play))
      raise TypeError, "poses must be an Array, not #{poses.inspect}" unless poses.is_a?(Array)

      keys = poses.each_with_object([[angles]]) { |pose, list| list << key_from(pose, list.last[0], timing) }
      native_play(keys.drop(1), options[:loop])
    end

    # Ends :wave, :spring, :rope or :play, or all of them.
    def stop(motion = nil)
      (motion ? [motion] : MOTIONS).each { |each| native_stop(motion_index(each)) }
      self
    end

    def running?(motion) = native_running?(motion_index(motion))

    # Parts the chain before link +index+, and returns the rest, which falls as it is updated.
    def cut(index, **options)
      count = size
      loose = native_cut(index, { life: 150 }.merge(known(options, :cut)))
      loose.given_look = look_between(count - loose.size...count, count)
      self.given_look = look_between(0...size, count)
      loose
    end

    def inspect = "#<#{self.class} of #{size} links#{', vanished' if vanished?}>"

    # A live point on a chain, which sprites, emitters and other chains can be rooted on.
    class Joint
      def position = Vec.at(self)
      def to_a = [x, y]
      def distance_to(other) = Kagari.distance(self, other)
      def angle_to(other) = Kagari.angle_to(self, other)
      def inspect = "#<#{self.class} #{index} at #{x.round(2)}, #{y.round(2)}>"

      # A joint is a view of its chain, with nothing of its own to copy.
      def dup = self
      def clone(**) = self
    end

    protected

    attr_writer :given_look

    private

    def look_between(links, count)
      given_look.to_h { |name, value| [name, Internal::Spread.part(links, count, value, name)] }
    end

    def known(options, call) = Internal::Keywords.check(options, KEYWORDS.fetch(call), "Chain's #{call}")
    def given_look = @given_look || {}
    def root_from(at) = at.is_a?(Chain) ? at.root : at
    def motion_index(motion) = MOTIONS.index(Internal::Keywords.choose(motion, MOTIONS, 'motion'))

    # A subclass may have its own setters, which are not ready for a call from here.
    def configure(switches)
      switches.each { |name, value| Chain.instance_method(:"#{name}=").bind_call(self, value) }
    end

    def key_from(pose, before, timing)
      key = timing.merge(pose.is_a?(Hash) ? known(pose, :pose) : { angles: pose })
      bends = key[:bend] ? Internal::Spread.over(size - 1, key[:bend], :bend) : before.drop(1)
      [key.fetch(:angles) { [key[:angle] || before[0], *bends] }, key[:frames], key[:easing]]
    end
  end
end
