# frozen_string_literal: true

module CP
  # What joints, springs and motors share.
  module Constraint
    include Member

    attr_reader :body_a, :body_b

    Settings.expose(self, :max_force, :error_bias, :max_bias)

    def impulse = @cp_native.impulse

    # The block runs before each step, and is given the space.
    def pre_solve(&block)
      @cp_pre_solve = block
      nil
    end

    def post_solve(&block)
      @cp_post_solve = block
      nil
    end

    def add_to_space(space) = space.add_constraint(self)
    def remove_from_space(space) = space.remove_constraint(self)

    private

    # The extension reads the vectors and then the numbers, in the order given.
    def cp_create(kind, a, b, vectors, numbers = {})
      @cp_native = Native::Joint.create(kind, Values.native(a, Body), Values.native(b, Body))
      @body_a = a
      @body_b = b
      own = vectors.transform_values { Values.copy(_1) }.merge(numbers.transform_values { Values.number(_1) })
      strength = { max_force: INFINITY, error_bias: 0.9**60, max_bias: INFINITY }
      @cp_settings = Settings.new(own.merge(strength)) do |all|
        @cp_native.configure(all.values_at(*own.keys).flat_map { |value| Array(value) })
        @cp_native.set_strength(*all.values_at(*strength.keys))
      end
    end

    def cp_call(phase, space) = (phase == :pre_solve ? @cp_pre_solve : @cp_post_solve)&.call(space)
  end
end
