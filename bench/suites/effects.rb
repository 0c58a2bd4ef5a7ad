# frozen_string_literal: true

require_relative '../lib/effect_cloud'

FRAMES = 21
MILLION = Bench.scaled(1_000_000)
SPARK = Bench::Cloud.spark

def cloud(count = MILLION, **changes) = Bench::EffectCloud.new(SPARK, count, **changes)
def whole_frame(cloud) = cloud.measure(FRAMES).values.sum

Bench.workload('simple effect') do
  factory = Bench::Cloud.new(SPARK, MILLION)
  snapped = cloud(snap: true)
  smooth = cloud
  factory_frame = whole_frame(factory)
  halves = snapped.measure(FRAMES)
  smooth_frame = whole_frame(smooth)
  [snapped, smooth].each do
    Bench.check_same_scene('an Effect', factory.picture, _1.picture, cell: 80, tolerance: 8)
  end
  love = snapped.measure_love

  Bench.compare('An Effect of 1,000,000, update', halves[:update], { 'LÖVE' => love[:update] },
                goals: { 'LÖVE' => 10 })
  Bench.compare('The same with snap, draw', halves[:draw], { 'pixman' => factory.measure_blitter('pixman') },
                goals: { 'pixman' => 15 })
  Bench.compare('The same with snap, whole frame', halves.values.sum,
                { 'ParticleFactory' => factory_frame, 'LÖVE' => love[:update] + love[:draw] })
  Bench.compare('The same between pixels, whole frame', smooth_frame,
                { 'with snap' => halves.values.sum, 'ParticleFactory' => factory_frame },
                goals: { 'with snap' => 0.5 })
  ParticleFactory.clear
end

Bench.workload('lively effect') do
  lively = cloud(**Bench::EffectCloud::LIVELY)
  ours = lively.measure_with_looks(FRAMES)
  Bench.compare('1,000,000 with four forces, spin and curves, update', ours,
                { 'LÖVE' => lively.measure_lively_love }, goals: { 'LÖVE' => 5 })
end

Bench.workload('many emitters') do
  one, many = [1, 2000].map { |emitters| cloud(100_000, emitters:, snap: true) }
  one_halves, many_halves = [one, many].map { _1.measure(5 * FRAMES) }
  Bench.check_same_scene('many emitters', one.picture, many.picture, cell: 80)
  Bench.compare('2,000 emitters of 50, whole frame', many_halves.values.sum,
                { 'one of 100,000' => one_halves.values.sum }, goals: { 'one of 100,000' => 0.5 })
  Bench.compare('The same, update alone', many_halves[:update], { 'one of 100,000' => one_halves[:update] })
end

# A walled room of 16-pixel tiles. Its ledges stand clear of the walls, since particles are born in them too.
ROOM = Array.new(30) do |row|
  Array.new(40) do |column|
    ledge = row % 6 == 0 && column.between?(2, 37) && (column + row) % 16 < 5
    ledge || row % 29 == 0 || column % 39 == 0
  end
end
OUTSIDE = [[-999, -999, 0, 999], [640, -999, 999, 999], [0, -999, 640, 0], [0, 480, 640, 99_999]]
          .map { Kagari::Obstacle.box(*_1) }
# How they move, and for how many frames before they are timed. Those that fall land and slide for ever.
MOTIONS = { 'lively' => [Bench::EffectCloud::LIVELY.merge(life: 400..600, speed: 0..4, bounce: 0.9), 25],
            'drifting' => [{ speed: 0..2, bounce: 0.9 }, 25],
            'landing and sliding' => [{ speed: 0..2, gravity: 0.5, bounce: 0.2 }, 25],
            'at rest' => [{ speed: 0..2, gravity: 0.5, bounce: 0.2, grip: 0.1 }, 250] }.freeze

Bench.workload('tile map') do
  MOTIONS.each do |name, (motion, frames)|
    free, walled = Array.new(2) { cloud(**motion, collision: :bounce) }
    walled.world.obstacles = Kagari::Obstacle.tiles(ROOM, size: 16)
    [free, walled].each { _1.world.step(frames) }
    Bench.check(!free.world.touching(OUTSIDE).empty?, 'no particle went as far as the walls')
    Bench.check(walled.world.touching(OUTSIDE).empty?, 'the walls did not hold')

    without, with = [free, walled].map { _1.measure_with_looks(FRAMES) }
    Bench.compare("1,000,000 #{name} in a tile map, update", with, { 'with no map' => without },
                  goals: { 'with no map' => 0.5 })
  end
end

Bench.workload('effect memory') do
  counts = Bench.native('effect_memory')
  Bench.check(counts[:at_first].positive?, 'allocations are not being counted')
  Bench.figure('Allocations in 200 steady frames of effects', counts[:later], '', at_most: 0)
  Bench.figure('Memory for each simple particle of an Effect', counts[:bytes], 'bytes', at_most: 48)
end
