# frozen_string_literal: true

module CP
  # A space's collision handlers, by the pair of collision types.
  class Handlers
    PHASES = %i[begin pre_solve post_solve separate].freeze

    def initialize(native)
      @native = native
      @all = {}
    end

    # With no types, this is for every pair that has no handler of its own. A block is a pre_solve, and with
    # no handler at all the shapes pass through each other.
    def add(types, object, block)
      raise ArgumentError, 'give a handler object or a block, not both' if object && block

      callbacks = PHASES.map do |phase|
        if object then (object.method(phase) if object.respond_to?(phase))
        elsif phase == :pre_solve then block || proc { false }
        end
      end
      tags = tags_of(types)
      @all.delete(tags.reverse)
      @all[tags] = callbacks
      phases = callbacks.each_with_index.sum { |callback, bit| callback ? 1 << bit : 0 }
      @native.want(phases, tags[0], tags[1])
    end

    def remove(types)
      tags = tags_of(types)
      @all.delete(tags)
      @all.delete(tags.reverse)
      @native.want(nil, *tags)
    end

    # Returns what the extension expects of its block.
    def call(phase, a, b, numbers)
      tags = tags_of([a.collision_type, b.collision_type])
      swapped = !@all.key?(tags) && @all.key?(tags.reverse)
      callback = (@all[swapped ? tags.reverse : tags] || @all.fetch([])).fetch(phase)
      arbiter = swapped ? Arbiter.new(b, a, true, numbers) : Arbiter.new(a, b, false, numbers)
      [callback.call(*arguments_for(callback, arbiter)), arbiter.ignored?, arbiter.e, arbiter.u]
    end

    private

    def tags_of(types) = types.map { |type| Values.tag(type) }

    def arguments_for(callback, arbiter)
      case callback.arity
      when 0 then []
      when 1 then [arbiter]
      when 2 then arbiter.shapes
      else [*arbiter.shapes, arbiter]
      end
    end
  end
  private_constant :Handlers
end
