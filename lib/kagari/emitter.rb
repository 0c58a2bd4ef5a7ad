# frozen_string_literal: true

require_relative 'internal/effects'
require_relative 'internal/expect'
require_relative 'internal/keywords'

module Kagari
  # One playing of an Effect, made by Effect#burst or Effect#emit.
  class Emitter
    SETTERS = %i[angle mirror scale tint alpha z visible intensity target shader obstacles]
              .to_h { |name| [name, :"#{name}="] }.freeze
    OPTIONS = [:at, :offset, :turn, :to, :to_offset, :seed, :velocity, :world, *SETTERS.keys].freeze
    private_constant :SETTERS, :OPTIONS
    private_class_method :new

    def initialize(effect, options, follow:)
      Internal::Keywords.check(options, OPTIONS, follow ? 'emit' : 'burst')
      at = options.fetch(:at) { raise ArgumentError, 'missing keyword: :at' }
      world = options[:world] || Internal::Effects.current_world || World.default
      prepare(effect, world, seed_bits(options[:seed]), options[:velocity])
      place(at, options[:offset], options[:turn], follow)
      reach(options[:to], options[:to_offset], follow) if options[:to] || options[:to_offset]
      options.each { |name, value| public_send(SETTERS.fetch(name), value) if SETTERS.key?(name) }
    end

    # Jumps to +leader+, and stays with it until it vanishes. With +turn+ it also turns and flips with it.
    def follow(leader, offset: nil, turn: false) = place(leader, offset, turn, true)

    # Gives it a second point to follow. Particles are born between the two, and a ribbon spans them.
    def reach_to(tip, offset: nil) = reach(tip, offset, true)

    # Pulls the particles toward a point, or toward something that moves.
    def attract(to:, **options)
      Internal::Keywords.check(options, %i[pull swirl radius absorb], 'attract')
      pull = options.fetch(:pull) { options.key?(:swirl) ? 0 : 0.2 }
      add_attractor(to, pull, options[:swirl] || 0, options[:radius] || 0, options[:absorb] || 0)
    end

    # After each step in which particles hit something, yields their positions and what each one hit.
    def on_hit(&block)
      self.hit_block = block
      self
    end

    # After each step in which particles died, yields their positions.
    def on_death(&block)
      self.death_block = block
      self
    end

    # The positions of the particles that touch a Sprite, Chain or Obstacle, or any in an Array.
    def touching(things, remove: false) = find_touching(things, remove)

    def inspect = "#<#{self.class} at [#{x}, #{y}], #{count} particles#{', emitting' if emitting?}>"

    private :prepare, :place, :reach, :add_attractor, :hit_block=, :death_block=, :find_touching

    private

    def seed_bits(seed)
      return if seed.nil?

      Internal::Expect.kind(seed, Integer, 'seed', 'an Integer')
      seed & 0xFFFF_FFFF_FFFF_FFFF
    end
  end
end
