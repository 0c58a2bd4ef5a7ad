# frozen_string_literal: true

# Makes random calls on spaces that share bodies, from handlers too, with extreme numbers and collections.
# Usage: ruby -Ilib test/add_ons/chipmunk_monkey.rb SEED CALLS

require 'chipmunk'

class ChipmunkMonkey
  EXTREMES = [0, -1, 1e-30, 1e-300, 1e15, -1e29, 1e30, Float::INFINITY, Float::NAN].freeze
  JOINTS = { PinJoint: 'vv', SlideJoint: 'vvnn', PivotJoint: 'v', GrooveJoint: 'vvv', DampedSpring: 'vvnnn',
             DampedRotarySpring: 'nnn', RotaryLimitJoint: 'nn', RatchetJoint: 'nn', GearJoint: 'nn',
             SimpleMotor: 'n' }.freeze
  ACTIONS = { step: 8, add_body: 2, add_shape: 4, add_joint: 1, add_again: 2, remove: 3, tweak: 4, reshape: 1,
              query: 1, replace_space: 1, abandon_step: 1 }.flat_map { |name, weight| [name] * weight }.freeze

  attr_reader :handler_calls

  def initialize
    @handler_calls = @depth = 0
    @bodies = [CP::StaticBody.new, CP::Body.new(1, 1)]
    @shapes = []
    @joints = []
    @spaces = Array.new(2) { new_space }
  end

  def act
    @depth += 1
    send(ACTIONS.sample) if @depth < 4
  rescue ArgumentError, CP::Error
    nil
  ensure
    @depth -= 1
  end

  def forget
    [@bodies, @shapes, @joints].each { |list| list.shift(list.size - 6) if list.size > 6 }
    GC.respond_to?(:compact) && rand < 0.1 ? GC.compact : GC.start(full_mark: false, immediate_sweep: false)
  end

  def pre_solve(arbiter)
    @handler_calls += 1
    Fiber.yield if Thread.current[:abandon]
    act if rand < 0.1
    arbiter.ignore if rand < 0.02
    arbiter.e = number if rand < 0.05
    arbiter.points
  end
  alias begin pre_solve
  alias post_solve pre_solve
  alias separate pre_solve

  private

  def number = rand < 0.04 ? EXTREMES.sample : rand(0..20)
  def vector = vec2(number, number)
  def space = @spaces.sample
  def member = [@bodies, @shapes, @joints].sample.sample || @bodies.first
  def corners = [vec2(0, 0), vec2(0, number), vector, vec2(number, 0)].first(rand(1..4))
  def new_space = CP::Space.new.tap { _1.set_default_collision_handler(self) }.tap { _1.gravity = vec2(0, 9) }

  def step = space.step(rand < 0.95 ? 0.02 : number)
  def add_body = @bodies << space.add_body(CP::Body.new(number, number))
  def add_again = member.add_to_space(space)
  def remove = member.remove_from_space(space)
  def replace_space = (@spaces[rand(2)] = new_space if rand < 0.3)

  def abandon_step
    return if rand > 0.1

    Fiber.new { (Thread.current[:abandon] = true) && step }.resume
    @spaces.map! { new_space }
  end

  def add_shape
    kind, *geometry = [[:Circle, number, vector], [:Segment, vector, vector, number], [:Poly, corners]].sample
    @shapes << [CP::Shape, CP::StaticShape].sample.const_get(kind).new(@bodies.sample, *geometry)
    @shapes.last.add_to_space(space)
  end

  def add_joint
    kind, letters = JOINTS.to_a.sample
    settings = letters.chars.map { _1 == 'v' ? vector : number }
    @joints << CP::Constraint.const_get(kind).new(@bodies.sample, @bodies.sample, *settings)
    space.add_constraint(@joints.last)
  end

  def tweak
    target = [member, space].sample
    name = (target.public_methods - Object.instance_methods).grep(/\w=\z/).sort.sample
    target.public_send(name, [number, vector, @bodies.sample].sample)
    @bodies.sample.position_func { |body, dt| act.then { body.update_position(dt) } } if rand < 0.1
  rescue TypeError
    nil
  end

  def reshape
    case shape = @shapes.sample
    when CP::Shape::Poly then shape.set_verts!(corners)
    when CP::Shape then shape.set_radius!(number)
    end
    space.reindex_static
  end

  def query
    space.segment_query(vector, vector) { act }
    space.point_query(vector) { act }
    space.shape_query(@shapes.sample) { act } if @shapes.any?
  end
end

srand(Integer(ARGV.fetch(0)))
monkey = ChipmunkMonkey.new
Integer(ARGV.fetch(1)).times { |call| (call % 200).zero? ? monkey.forget : monkey.act }
puts "#{monkey.handler_calls} handler calls"
