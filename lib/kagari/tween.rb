# frozen_string_literal: true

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
      @on_end = on_end
      Internal::Expect.number(frames, 'frames', 0..)
      Internal::Expect.easing(easing)
      paths = goals.map { |name, goal| path(name, goal) }
      start_tween(target, paths, frames, easing)
      paths.zip(goals.values) do |(setter, _kind, from), goal|
        target.public_send(setter, from) if goal.is_a?(Range)
      end
    end

    private

    def path(name, goal)
      setter = :"#{name}="
      reject(name) unless @target.respond_to?(setter)
      from, to = goal.is_a?(Range) ? [goal.begin, goal.end] : [@target.public_send(name), goal]
      return [setter, :vec, from, Vec.at(to)] if from.is_a?(Vec)

      if from.is_a?(Array)
        expect_like(from, to, name)
        [setter, colors?(from, to) ? :color : :list, from, to]
      else
        [from, to].each { |number| Internal::Expect.number(number, name) }
        [setter, name == :alpha ? :alpha : :number, from, to]
      end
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

    def finish = @on_end&.call
  end
end
