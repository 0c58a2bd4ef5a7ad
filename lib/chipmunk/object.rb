# frozen_string_literal: true

module CP
  # For a class made of bodies, shapes and constraints, so that Space#add_object adds them all.
  module Object
    def chipmunk_objects
      @chipmunk_objects or raise Error, "#{self.class} never called init_chipmunk_object"
    end

    private

    def init_chipmunk_object(*parts)
      @chipmunk_objects = parts.flat_map { |part| Values.expect(part, CP::Object).chipmunk_objects }.uniq
    end
  end

  # A body, a shape or a constraint.
  module Member
    include CP::Object

    def chipmunk_objects = [self]
    def inspect = to_s

    private

    def initialize_copy(_original) = raise(TypeError, "a #{self.class} cannot be copied")
  end
  private_constant :Member
end
