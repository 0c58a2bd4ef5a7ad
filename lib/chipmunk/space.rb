# frozen_string_literal: true

module CP
  # A world of bodies, shapes and constraints. What is added or removed during a step waits for its end.
  class Space
    DEFAULTS = { gravity: Vec2::ZERO, damping: 1.0, iterations: 10.0, collision_slop: 0.1,
                 collision_bias: 0.9**60, collision_persistence: 3.0 }.freeze
    private_constant :DEFAULTS

    Settings.expose(self, *DEFAULTS.keys)
    remove_method :iterations
    def iterations = @cp_settings[:iterations].to_i

    # These ask for sleeping, which only saves time. Here bodies stay awake.
    attr_accessor :sleep_time_threshold, :idle_speed_threshold, :contact_graph_enabled
    alias sleep_time sleep_time_threshold
    alias sleep_time= sleep_time_threshold=
    alias idle_speed idle_speed_threshold
    alias idle_speed= idle_speed_threshold=

    def initialize
      @cp_native = Native::Space.create
      @cp_settings = Settings.new(DEFAULTS) { |all| @cp_native.configure(*all.values.flat_map { Array(_1) }) }
      @cp_handlers = Handlers.new(@cp_native)
      @cp_members = {}
      @cp_static = {}
      @cp_constraints = {}
      @cp_changes = []
      @cp_post_step = {}.compare_by_identity
      @sleep_time_threshold = INFINITY
      @idle_speed_threshold = 0
    end

    def add_body(body) = Values.expect(body, Body).static? ? body : cp_add(body, false)
    def add_shape(shape) = cp_add(shape, Values.expect(shape, Shape).body.static?)
    def add_static_shape(shape) = cp_add(Values.expect(shape, Shape), true)
    def add_constraint(constraint) = cp_add(Values.expect(constraint, Constraint), false)

    # These give nil for what is not in the space.
    def remove_body(body) = cp_remove(body)
    def remove_shape(shape) = cp_remove(shape)
    alias remove_static_shape remove_shape
    def remove_constraint(constraint) = cp_remove(constraint)

    def add_object(object) = object.chipmunk_objects.each { |part| part.add_to_space(self) }
    def add_objects(*objects) = objects.each { |object| add_object(object) }
    def remove_object(object) = object.chipmunk_objects.each { |part| part.remove_from_space(self) }
    def remove_objects(*objects) = objects.each { |object| remove_object(object) }

    def add_collision_handler(a, b, handler = nil, &block) = @cp_handlers.add([a, b], handler, block)
    alias add_collision_func add_collision_handler
    alias on_collision add_collision_handler

    def remove_collision_handler(a, b) = @cp_handlers.remove([a, b])
    alias remove_collision_func remove_collision_handler
    alias remove_collision remove_collision_handler

    def set_default_collision_handler(handler = nil, &block) = @cp_handlers.add([], handler, block)
    alias set_default_collision_func set_default_collision_handler
    alias on_default_collision set_default_collision_handler

    # The block runs once after the step, with the space and the key. Only the first for each key counts.
    def add_post_step_callback(key, &block)
      raise ArgumentError, 'add_post_step_callback needs a block' unless block

      @cp_post_step[key] ||= block
      self
    end
    alias on_post_step add_post_step_callback

    def reindex_shape(shape)
      native = Values.native(shape, Shape)
      cp_change { @cp_native.reindex(native) }
    end

    def reindex_static = cp_each(@cp_static.values) { |shape| reindex_shape(shape) }
    def activate_shapes_touching_shape(_shape) = self
    alias activate_touching activate_shapes_touching_shape

    def step(dt)
      raise Error, 'a space cannot step in the middle of its own step' if @cp_busy

      @cp_constraints.dup.each_value { |constraint| constraint.send(:cp_call, :pre_solve, self) }
      cp_busy { @cp_native.step(dt) { |what, a, b, numbers| cp_hear(dt, what, a, b, numbers) } }
      @cp_constraints.dup.each_value { |constraint| constraint.send(:cp_call, :post_solve, self) }
      cp_run_post_step
      nil
    end

    def inspect = to_s

    private

    def initialize_copy(_original) = raise(TypeError, 'a CP::Space cannot be copied')
    def cp_member(tag) = @cp_members.fetch(tag.to_i)

    def cp_add(member, static)
      home = member.instance_variable_get(:@cp_space)
      return member if equal?(home)
      raise ArgumentError, "this #{member.class} is in another space: remove it from there first" if home

      member.instance_variable_set(:@cp_space, self)
      cp_change do
        tag = Values.tag(member)
        @cp_native.add(Values.native(member, Member), tag, static)
        @cp_members[tag] = member
        @cp_static[tag] = member if static
        @cp_constraints[tag] = member if member.is_a?(Constraint)
      end
      member
    end

    def cp_remove(member)
      return unless equal?(member.instance_variable_get(:@cp_space))

      member.instance_variable_set(:@cp_space, nil)
      cp_change do
        @cp_native.remove(Values.native(member, Member)) { |what, a, b, data| cp_hear(0, what, a, b, data) }
      ensure
        [@cp_members, @cp_static, @cp_constraints].each { |table| table.delete(Values.tag(member)) }
      end
      member
    end

    def cp_change(&change)
      @cp_changes << change
      cp_busy { nil } unless @cp_busy
      nil
    end

    # Changes that handlers ask for meanwhile are made afterwards, in order.
    def cp_busy
      @cp_busy = true
      @cp_changes.shift.call until @cp_changes.empty?
      yield
      @cp_changes.shift.call until @cp_changes.empty?
    ensure
      @cp_busy = false
      cp_refill if @cp_native.empty? && !@cp_members.empty?
    end

    # The extension starts afresh when the physics fails.
    def cp_refill
      @cp_settings[:damping] = damping
      @cp_members.each { |tag, member| @cp_native.add(Values.native(member, Member), tag, @cp_static[tag]) }
    end

    def cp_hear(dt, what, tag, other_tag, numbers)
      return @cp_handlers.call(what, cp_member(tag), cp_member(other_tag), numbers) if numbers

      cp_member(tag).send(:cp_integrate, what, gravity.dup, damping**dt, dt)
    end

    # One that asks for itself again runs after the next step.
    def cp_run_post_step
      @cp_post_step.keys.each { |key| @cp_post_step.delete(key)&.call(self, key) } # rubocop:disable Style/HashEachMethods
    end
  end
end
