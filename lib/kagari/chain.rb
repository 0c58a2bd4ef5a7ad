# frozen_string_literal: true

require_relative 'chain/joint'
require_relative 'chain/load'
require_relative 'internal/chain_keywords'
require_relative 'internal/chain_links'

module Kagari
  # Rigid links, end to end: an arm, a tail, a snake, a rope or a leg. See docs/chains.md.
  #
  # Games subclass it, so its helpers live in Internal, where their names cannot clash.
  class Chain
    Given = Internal::ChainKeywords
    private_constant :Given

    def initialize(**options)
      links = Internal::ChainLinks.new(Given.check(options, :new))
      native_build(links.rows, options[:skin])
      # A subclass may have setters of its own, which are not ready for a call from here.
      links.values_of(Given::LOOKS).merge(options.slice(*Given::SWITCHES)).each do |name, value|
        Chain.instance_method(:"#{name}=").bind_call(self, value)
      end
      native_attach(options.fetch(:at, [0, 0]), options[:offset])
    end

    # Roots the chain on a point, a Sprite, a joint or anything with x and y, and follows it from now on.
    def attach(at, **options) = native_attach(at, Given.check(options, :attach)[:offset])

    def at=(at)
      attach(at)
    end

    def x = root.x
    def y = root.y

    # Each of these is one value for all the links, or one for each: an Array, a Range or a curve.
    Given::LOOKS.each do |name|
      define_method(name) do
        # @type self: Chain
        given_look.fetch(name) { { scale: 1, z: 0 }[name] }
      end
      define_method(:"#{name}=") do |value|
        # @type self: Chain
        native_look(name, Internal::Spread.over(size, value, name))
        self.given_look = given_look.merge(name => value)
      end
    end

    def skin = given_look[:skin]

    def skin=(image)
      native_skin(image)
      self.given_look = given_look.merge(skin: image)
    end

    # Turns the joints to put the tip on a point. True when it got there.
    def reach(x, y = nil, **how)
      return native_reach(x, y, nil, nil) if how.empty?

      native_reach(x, y, Given.check(how, :reach), Given.side(how[:side]))
    end

    def wave(**options) = native_wave(Given.check(options, :wave))
    def spring(**options) = native_spring(Given.check(options, :spring))
    def rope(**options) = native_rope(Given.check(options, :rope))

    # Hangs a weight on a rope, with a Sprite or a Body that the rope then moves. Returns a Load.
    def hang(thing = nil, **options) = native_hang(thing, Given.check(options, :hang))

    # Adds to the speed of a rope, or of the part of it that is near +at+.
    def push(x, y = nil, **options) = native_push(x, y, Given.check(options, :push))

    # Moves through key poses, each an Array of angles or a Hash. +update+ advances it.
    def play(poses, **options) = native_play(Given.key_poses(poses, size, options), options[:loop])

    # Ends :wave, :spring, :rope or :play, or all of them.
    def stop(motion = nil)
      (motion ? [motion] : Given::MOTIONS).each { |each| native_stop(Given.motion(each)) }
      self
    end

    def running?(motion) = native_running?(Given.motion(motion))

    # Parts the chain before link +index+, and returns the rest, which falls as it is updated.
    def cut(index, **options)
      count = size
      loose = native_cut(index, Given.check(options, :cut), options.fetch(:life, true).nil?)
      loose.given_look = Internal::Spread.part(given_look, (count - loose.size)...count, count)
      self.given_look = Internal::Spread.part(given_look, 0...size, count)
      loose
    end

    def inspect = "#<#{self.class} of #{size} links#{', vanished' if vanished?}>"

    protected

    attr_writer :given_look

    def given_look = @given_look || {}
  end
end
