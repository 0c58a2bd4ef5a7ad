# frozen_string_literal: true

require_relative 'internal/colors'
require_relative 'internal/expect'
require_relative 'internal/task'

module Kagari
  # Moves attributes of any object to new values over some frames. Scene#tween makes one.
  class Tween < Internal::Task
    # A goal is a number, a colour, an Array of numbers or a Vec; a Range gives the start too.
    # The block runs at the end.
    def initialize(target, frames: 30, easing: :in_out_quad, **goals, &on_end)
      raise ArgumentError, 'a tween needs an attribute to change, such as x: 100' if goals.empty?

      super(target)
      @target = target
      @frames = Internal::Expect.number(frames, 'frames', 0..)
      @easing = Internal::Expect.easing(easing)
      @paths = goals.to_h { |name, goal| [name, path(name, goal)] }
      @paths.each { |name, (setter, from)| target.public_send(setter, from) if goals[name].is_a?(Range) }
      @on_end = on_end
      @elapsed = 0
    end

    private

    def path(name, goal)
      setter = :"#{name}="
      reject(name) unless @target.respond_to?(setter)
      from, to = goal.is_a?(Range) ? [goal.begin, goal.end] : [@target.public_send(name), goal]
      if from.is_a?(Vec) then to = Vec.at(to)
      elsif from.is_a?(Array) then expect_like(from, to, name)
      else [from, to].each { |number| Internal::Expect.number(number, name) }
      end
      [setter, from, to]
    end

    def colors?(*lists) = lists.all? { |list| list.size.between?(3, 4) && list.all?(Integer) }

    def expect_like(from, to, name)
      (from + Internal::Expect.kind(to, Array, name, 'an Array')).each { Internal::Expect.number(_1, name) }
      return if from.size == to.size || colors?(from, to)

      raise ArgumentError, "#{name} has #{from.size} numbers, so it cannot become #{Internal.show(to)}"
    end

    def reject(name)
      attributes = @target.public_methods.grep(/\w=\z/).map { |setter| setter.to_s.chop.to_sym }
      Internal::Keywords.check({ name => nil }, %i[frames easing] + attributes, "#{@target.class}'s tween")
    end

    def advance
      @elapsed += 1
      return finish if @elapsed >= @frames

      share = @easing.call(@elapsed.fdiv(@frames))
      @paths.each { |name, (setter, from, to)| @target.public_send(setter, between(name, from, to, share)) }
    end

    def between(name, from, to, share)
      if from.is_a?(Array)
        return Internal::Colors.mix(from, to, share) if colors?(from, to)

        return from.zip(to).map { |start, goal| between(nil, start, goal, share) }
      end

      value = from + ((to - from) * share)
      # An easing may overshoot, and DXRuby's alpha would wrap round.
      name == :alpha ? value.clamp(0, 255) : value
    end

    def finish
      @paths.each_value { |setter, _from, to| @target.public_send(setter, to) }
      stop
      @on_end&.call
    end

    # A later tween in the scene has taken these attributes over.
    def give_up(names)
      @paths = @paths.except(*names)
      stop if @paths.empty?
    end
  end
end
