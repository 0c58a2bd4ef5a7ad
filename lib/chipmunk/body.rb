# frozen_string_literal: true

module CP
  # A rigid body. Forces stay until `reset_forces`.
  class Body
    include Member

    # Where the extension keeps each value. A vector takes two places.
    VECTORS = { %i[p pos] => 0, %i[v vel] => 2, %i[f force] => 4 }.freeze
    NUMBERS = { %i[a angle] => 6, %i[w ang_vel] => 7, %i[t torque] => 8, %i[m mass] => 9, %i[i moment] => 10,
                %i[v_limit] => 11, %i[w_limit] => 12 }.freeze
    private_constant :VECTORS, :NUMBERS

    VECTORS.each do |names, index|
      names.each do |name|
        define_method(name) { Vec2::View.new(@cp_native, index) }
        define_method("#{name}=") { |vector| @cp_native[index], @cp_native[index + 1] = Values.pair(vector) }
      end
    end

    NUMBERS.each do |names, index|
      names.each do |name|
        define_method(name) { @cp_native[index] }
        define_method("#{name}=") { |number| @cp_native[index] = number }
      end
    end

    def self.new_static = StaticBody.new

    def initialize(mass, moment)
      @cp_native = Native::Body.create
      self.m = mass
      self.i = moment
    end

    def object = @cp_object

    def object=(object)
      @cp_object = object
    end

    def rot = Vec2.for_angle(a)
    def mass_inv = 1 / m
    alias m_inv mass_inv
    def moment_inv = 1 / i
    def local2world(point) = point.rotate(rot) + p
    def world2local(point) = (point - p).unrotate(rot)
    def kinetic_energy = (v.lengthsq.zero? ? 0.0 : m * v.lengthsq) + (w.zero? ? 0.0 : i * w * w)

    def static? = false
    def rogue? = @cp_space.nil?
    def sleeping? = false
    alias sleep? sleeping?
    def activate = self

    def reset_forces
      self.f = Vec2::ZERO
      self.t = 0
      self
    end

    # The offset is from the centre, along the world's axes.
    def apply_force(force, offset)
      self.f += force
      self.t += offset.cross(force)
      self
    end

    def apply_impulse(impulse, offset)
      self.v += impulse / m
      self.w += offset.cross(impulse) / i
      self
    end

    def update_velocity(gravity, damping, dt)
      tap { @cp_native.update_velocity(*Values.pair(gravity), damping, dt) }
    end

    def update_position(dt) = tap { @cp_native.update_position(dt) }

    # The block takes the place of update_velocity in each step. With none, the usual way returns.
    def velocity_func(&block)
      @cp_velocity = block
      tap { @cp_native.customize(@cp_velocity, @cp_position) }
    end

    def position_func(&block)
      @cp_position = block
      tap { @cp_native.customize(@cp_velocity, @cp_position) }
    end

    def add_to_space(space) = space.add_body(self)
    def remove_from_space(space) = space.remove_body(self)

    private

    def cp_integrate(what, gravity, damping, dt)
      what == :velocity ? @cp_velocity.call(self, gravity, damping, dt) : @cp_position.call(self, dt)
    end
  end

  # A body that nothing moves. It need not be added to a space, and its shapes may be in several.
  class StaticBody < Body
    def initialize = super(INFINITY, INFINITY)
    def static? = true
    def chipmunk_objects = []
  end

  BodyStatic = StaticBody
end
