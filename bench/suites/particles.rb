# frozen_string_literal: true

require 'etc'
require_relative '../lib/effect_cloud'

FRAMES = 11
PROTOTYPE = File.expand_path('../shared/reference/particles_prototype.rb', Bench::ROOT)
# Each particle reads two doubles and two floats, and writes two floats.
BYTES_AN_UPDATE = 32

def drawing_peers(cloud, love)
  { 'pixman' => cloud.measure_blitter('pixman'), 'SDL2' => cloud.measure_blitter('sdl2'),
    'LÖVE' => love[:draw] }
end

Bench.workload('a million') do
  cloud = Bench::Cloud.new(Bench::Cloud.spark, 1_000_000)
  ours = cloud.measure(FRAMES)
  love = cloud.measure_love
  Bench.compare('1,000,000 of 3x3, update', ours[:update], { 'LÖVE' => love[:update] },
                goals: { 'LÖVE' => 10 })
  Bench.compare('1,000,000 of 3x3, draw', ours[:draw], drawing_peers(cloud, love), goals: { 'pixman' => 15 })
end

Bench.workload('large') do
  cloud = Bench::Cloud.new(Bench::Cloud.puff, 10_000)
  ours = cloud.measure(FRAMES)
  Bench.compare('10,000 of 32x32, draw', ours[:draw], drawing_peers(cloud, cloud.measure_love),
                goals: { 'pixman' => 4 })
end

Bench.workload('turned') do
  puff = Bench::Cloud.puff(dim: true)
  cloud = Bench::EffectCloud.new(puff, 10_000, rotation: 0..360, scale: 0.5..1.5, blend: :add)
  ours = cloud.measure(FRAMES)
  Bench.compare('The same, turned, scaled, filtered and added', ours[:draw],
                { 'LÖVE' => cloud.measure_love(style: :turned)[:draw] }, goals: { 'LÖVE' => 5 })
end

Bench.workload('prototype') do
  next puts "The prototype is not measured: it is not at #{PROTOTYPE}" unless File.exist?(PROTOTYPE)

  pictures = %w[native.png prototype.png].map { |name| Bench.scratch(name) }
  ours, theirs = ['kagari/particle_factory', PROTOTYPE].zip(pictures).map do |library, picture|
    Bench.ruby('ruby/example_factory.rb', library, picture)[:ms]
  end
  Bench.check_same_scene('the prototype', *pictures, tolerance: 0.01)
  Bench.compare('A factory with 100,000 alive, whole frame', ours, { 'the prototype on Kagari' => theirs },
                goals: { 'the prototype on Kagari' => 40 })
end

Bench.workload('two million') do
  cloud = Bench::Cloud.new(Bench::Cloud.spark, 2_000_000)
  frame = cloud.measure(5).values.sum
  love = cloud.measure_love
  Bench.compare('2,000,000 of 3x3, update and draw', frame, { 'LÖVE' => love[:update] + love[:draw] },
                goals: { 'LÖVE' => 100 })
  Bench.figure('The same, as a share of a 60 fps frame', frame * 6, '%', at_most: 100)
end

Bench.workload('scaling') do
  runs = [100_000, 1_000_000, 2_000_000, 10_000_000].to_h { [_1, Bench.ruby('ruby/cloud.rb', _1)] }
  runs.each { |count, run| Bench.figure("A frame of #{count}, for each", run[:frame] * 1e6 / count, 'ns') }
  Bench.figure('Memory for each of 10,000,000', runs[10_000_000][:bytes], 'bytes', at_most: 48)

  copy = Bench.native('bandwidth', 10_000_000 * BYTES_AN_UPDATE)[:ms]
  Bench.compare('10,000,000 of 3x3, update', runs[10_000_000][:update], { 'copying as many bytes' => copy })
  alone = Bench.ruby('ruby/cloud.rb', 2_000_000, env: { 'KAGARI_THREADS' => 1 })
  %i[update draw].each do |half|
    Bench.compare("2,000,000 of 3x3, #{half}, on #{Etc.nprocessors} cores", runs[2_000_000][half],
                  { 'one core' => alone[half] })
  end
end

Bench.workload('allocation') do
  counts = Bench.native('steady_frame')
  Bench.check(counts[:at_first].positive?, 'allocations are not being counted')
  Bench.figure('Allocations in 200 steady frames', counts[:later], '', at_most: 0)
end
