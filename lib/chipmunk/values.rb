# frozen_string_literal: true

# The private parts.
module CP
  # Checks of arguments, and what the classes share. Games reopen and subclass those, so their own instance
  # variables all start with @cp_.
  module Values
    TAG_BITS = (2**52) - 1

    class << self
      def number(value) = expect(value, Numeric).to_f
      def pair(vector) = [expect(vector, Vec2).x, vector.y]
      def copy(vector) = Vec2.new(expect(vector, Vec2).x, vector.y)
      def corners(vectors) = expect(vectors, Array).map { |vector| copy(vector) }

      # The Chipmunk object behind a Body, a Shape or a Constraint.
      def native(member, kind) = expect(member, kind).instance_variable_get(:@cp_native)

      # Stands for an object in the extension, which holds none of Ruby's.
      def tag(object) = object.__id__ & TAG_BITS

      def expect(value, kind)
        return value if kind === value # rubocop:disable Style/CaseEquality

        given = Kernel.instance_method(:class).bind_call(value)
        raise TypeError, "wrong argument type #{given} (expected #{kind})"
      end
    end
  end

  # Named values that the extension is given all together whenever one of them changes.
  class Settings
    # Defines a reader and a writer on +owner+ for each name.
    def self.expose(owner, *names)
      names.each do |name|
        owner.define_method(name) { @cp_settings.view(name) }
        owner.define_method("#{name}=") { |value| @cp_settings[name] = value }
      end
    end

    def initialize(values, &apply)
      @values = values
      @apply = apply
      apply.call(values)
    end

    def [](name) = @values.fetch(name)

    # A value that is refused changes nothing.
    def []=(name, value)
      value = self[name].is_a?(Vec2) ? Values.copy(value) : Values.number(value)
      values = @values.merge(name => value)
      @apply.call(values)
      @values = values
    end

    def view(name) = self[name].is_a?(Vec2) ? Vec2::View.new(Axes.new(self, name), 0) : self[name]

    # One vector, by the index of its axis.
    class Axes
      def initialize(settings, name)
        @settings = settings
        @name = name
      end

      def [](axis) = @settings[@name].to_a.fetch(axis)

      def []=(axis, value)
        @settings[@name] = axis.zero? ? Vec2.new(value, self[1]) : Vec2.new(self[0], value)
      end
    end
  end

  private_constant :Values, :Settings
end
