# frozen_string_literal: true

require_relative '../lib/effect_cloud'
require_relative '../lib/renderers'

FRAMES = 5
SOFTWARE = Bench::Renderers.driver.match?(/llvmpipe|softpipe|software|swiftshader/i)

# Makes a cloud's drawing wait for the driver, as LÖVE's does.
module Waiting
  private

  def render = Bench::Renderers.finish(@screen)
end

def compare(title, cloud, gpu_goal: 1, **style)
  ours = Bench::Renderers.using(:gl) { cloud.extend(Waiting).measure(FRAMES) }
  goals = { 'LÖVE' => SOFTWARE ? 1 : gpu_goal }
  Bench.compare("OpenGL on #{Bench::Renderers.driver}, #{title}, draw", ours[:draw],
                { 'LÖVE' => cloud.measure_love(**style)[:draw] }, goals:)
  Bench.figure('Its whole frame', ours.values.sum, 'ms', at_most: 16.7) if gpu_goal > 1 && !SOFTWARE
end

Bench.workload('a million') { compare('1,000,000 of 3x3', Bench::Cloud.new(Bench::Cloud.spark, 1_000_000)) }
Bench.workload('large') { compare('10,000 of 32x32', Bench::Cloud.new(Bench::Cloud.puff, 10_000)) }

Bench.workload('turned') do
  puff = Bench::Cloud.puff(dim: true)
  cloud = Bench::EffectCloud.new(puff, 10_000, rotation: 0..360, scale: 0.5..1.5, blend: :add)
  compare('the same, turned, scaled and additive', cloud, style: :turned)
end

[1_000_000, 3_000_000].each do |count|
  Bench.workload("#{count / 1_000_000} million turned") do
    cloud = Bench::EffectCloud.new(Bench::Cloud.spark, count, rotation: 0..360, scale: 0.5..1.5, blend: :add)
    compare("#{count / 1_000_000},000,000 of 3x3, turned and scaled", cloud, style: :turned, gpu_goal: 10)
  end
end

Bench.workload('traffic') do
  traffic = Bench.native('gl_traffic')
  Bench.check(traffic[:drawn] && traffic[:bytes].positive? && traffic[:calls].positive?,
              'nothing was counted')
  Bench.figure('Streamed for each particle, with every feature', traffic[:bytes], 'bytes', at_most: 24)
  Bench.figure('Draw calls for 100,000 of them', traffic[:calls], '', at_most: 1)
  Bench.figure('Waits for the driver in that frame', traffic[:waits], '', at_most: 0)
  Bench.figure('Packing each of 3,000,000 for the driver, on one thread', traffic[:packing], 'ns')
end

Bench.workload('scene traffic') do
  calls, _streamed, uploaded, read_back = Bench::Renderers.using(:gl) { Bench::Renderers::Glowing.run }
  Bench.check(calls.positive?, 'nothing was drawn')
  Bench.figure('Pixels uploaded in a Scene with Glow and a transition', uploaded, 'bytes', at_most: 0)
  Bench.figure('Pixels read back in it', read_back, 'bytes', at_most: 0)
end
