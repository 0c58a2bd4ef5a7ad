# frozen_string_literal: true

module CP
  module Constraint
    # Keeps two points as far apart as they are now. Anchors are in their own body's coordinates.
    class PinJoint
      include Constraint
      Settings.expose(self, :anchr1, :anchr2, :dist)

      def initialize(a, b, anchr1, anchr2)
        dist = Values.expect(a, Body).local2world(anchr1).dist(Values.expect(b, Body).local2world(anchr2))
        cp_create(:pin, a, b, { anchr1:, anchr2: }, { dist: })
      end
    end

    # Keeps two points from +min+ to +max+ apart.
    class SlideJoint
      include Constraint
      Settings.expose(self, :anchr1, :anchr2, :min, :max)

      def initialize(a, b, anchr1, anchr2, min, max)
        cp_create(:slide, a, b, { anchr1:, anchr2: }, { min:, max: })
      end
    end

    # A hinge: at one point of the world, or at an anchor on each body.
    class PivotJoint
      include Constraint
      Settings.expose(self, :anchr1, :anchr2)

      def initialize(a, b, anchr1, anchr2 = nil)
        anchr1, anchr2 = [a, b].map { |body| Values.expect(body, Body).world2local(anchr1) } unless anchr2
        cp_create(:pivot, a, b, { anchr1:, anchr2: })
      end
    end

    # A hinge that slides along a groove on the first body.
    class GrooveJoint
      include Constraint
      Settings.expose(self, :groove_a, :groove_b, :anchr2)

      def initialize(a, b, groove_a, groove_b, anchr2)
        cp_create(:groove, a, b, { groove_a:, groove_b:, anchr2: })
      end
    end

    # A spring between two points.
    class DampedSpring
      include Constraint
      Settings.expose(self, :anchr1, :anchr2, :rest_length, :stiffness, :damping)

      def initialize(a, b, anchr1, anchr2, rest_length, stiffness, damping) # rubocop:disable Metrics/ParameterLists
        cp_create(:spring, a, b, { anchr1:, anchr2: }, { rest_length:, stiffness:, damping: })
      end
    end

    # A spring on the angle between two bodies.
    class DampedRotarySpring
      include Constraint
      Settings.expose(self, :rest_angle, :stiffness, :damping)

      def initialize(a, b, rest_angle, stiffness, damping)
        cp_create(:rotary_spring, a, b, {}, { rest_angle:, stiffness:, damping: })
      end
    end

    # Keeps the angle between two bodies from +min+ to +max+.
    class RotaryLimitJoint
      include Constraint
      Settings.expose(self, :min, :max)

      def initialize(a, b, min, max) = cp_create(:rotary_limit, a, b, {}, { min:, max: })
    end

    # Turns one way, in clicks of +ratchet+ radians.
    class RatchetJoint
      include Constraint
      Settings.expose(self, :phase, :ratchet)

      def initialize(a, b, phase, ratchet) = cp_create(:ratchet, a, b, {}, { phase:, ratchet: })
    end

    # The first body turns +ratio+ times as fast as the second.
    class GearJoint
      include Constraint
      Settings.expose(self, :phase, :ratio)

      def initialize(a, b, phase, ratio) = cp_create(:gear, a, b, {}, { phase:, ratio: })
    end

    # The first body turns +rate+ radians a second faster than the second.
    class SimpleMotor
      include Constraint
      Settings.expose(self, :rate)

      def initialize(a, b, rate) = cp_create(:motor, a, b, {}, { rate: })
    end
  end
end
