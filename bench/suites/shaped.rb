# frozen_string_literal: true

# What the features of shaped effects cost those that use them, and those that do not.
require_relative '../lib/bench'

COUNT = Bench.scaled(100_000)
PLAIN = { life: 9999, speed: 0..0.05, shape: { circle: 200 }, size: 4, alpha: { 0 => 60, 1 => 0 } }.freeze
NEIGHBOURS = %i[magic_circle lightning geyser needles heat_haze].freeze

# A World on a screen of its own.
class Stage
  attr_reader :world

  def initialize
    @world = Kagari::World.new
    @screen = RenderTarget.new(1280, 720, C_BLACK)
  end

  def cloud(**changes) = tap { Kagari::Effect.new(**PLAIN, **changes).burst(COUNT, at: [640, 360], world:) }
  def preset(name, **how) = tap { Kagari::Effect.preset(name).emit(at: [200, 500], world:, seed: 1, **how) }

  def frame
    world.step.draw(@screen)
    @screen.update
  end
end

# They take turns, so that a busy moment falls on all alike.
def frame_times(*stages)
  rounds = Array.new(41) { stages.map { |stage| Bench.milliseconds { stage.frame } } }
  rounds.transpose.map { Bench.median(_1) }
end

Bench.workload('unused features') do
  plain = Bench.native('plain_effect')
  Bench.check(plain[:agree], 'the Effect and the bare loop did different work')
  Bench.compare('30,000 that only move and fade, update', plain[:effect],
                { 'a bare C++ loop' => plain[:bare] }, goals: { 'a bare C++ loop' => 1 })
  Bench.figure('State of each: place, velocity, birth and life', plain[:bytes], 'bytes', at_most: 25)
  Bench.figure('Draw commands for them', plain[:commands], '', at_most: 1)

  together, others = Stage.new.cloud, Stage.new
  [together, others].product(NEIGHBOURS) { |stage, name| stage.preset(name, scale: 0.3) }
  alone, both, rest, empty = frame_times(Stage.new.cloud, together, others, Stage.new)
  Bench.check(together.world.count == COUNT + others.world.count, 'the stages differ')
  Bench.compare('100,000 plain particles among shaped effects, whole frame', both - rest,
                { 'by themselves' => alone - empty }, goals: { 'by themselves' => 0.9 })
end

Bench.workload('used features') do
  tilted, flat = frame_times(Stage.new.cloud(tilt: 60, orbit: 1), Stage.new.cloud(orbit: 1, aspect: 0.5))
  Bench.compare('100,000 that orbit in perspective, whole frame', tilted, { 'untilted' => flat })

  everywhere = Stage.new
  glass = Kagari::Effect.new(life: 9999, speed: 0, size: 1500, distort: 3)
  glass.burst(1, at: [640, 360], world: everywhere.world)
  small, large = frame_times(Stage.new.preset(:heat_haze), everywhere)
  Bench.compare('A heat haze at 1280x720, whole frame', small, { 'glass over all of it' => large },
                goals: { 'glass over all of it' => 4 })
end
