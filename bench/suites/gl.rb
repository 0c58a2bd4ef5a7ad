# frozen_string_literal: true

require_relative '../lib/effect_cloud'
require_relative '../lib/renderers'

FRAMES = 5

# Makes a cloud's drawing wait for the driver, as LÖVE's does.
module Waiting
  private

  def render = Bench::Renderers.finish(@screen)
end

def compare(title, cloud, **style)
  ours = Bench::Renderers.using(:gl) { cloud.extend(Waiting).measure(FRAMES) }
  Bench.compare("OpenGL on #{Bench::Renderers.driver}, #{title}, draw", ours[:draw],
                { 'LÖVE' => cloud.measure_love(**style)[:draw] }, goals: { 'LÖVE' => 1 })
end

Bench.workload('a million') { compare('1,000,000 of 3x3', Bench::Cloud.new(Bench::Cloud.spark, 1_000_000)) }
Bench.workload('large') { compare('10,000 of 32x32', Bench::Cloud.new(Bench::Cloud.puff, 10_000)) }

Bench.workload('turned') do
  puff = Bench::Cloud.puff(dim: true)
  cloud = Bench::EffectCloud.new(puff, 10_000, rotation: 0..360, scale: 0.5..1.5, blend: :add)
  compare('the same, turned, scaled and additive', cloud, style: :turned)
end

Bench.workload('traffic') do
  traffic = Bench.native('gl_traffic')
  Bench.check(traffic[:drawn] && traffic[:bytes].positive? && traffic[:calls].positive?,
              'nothing was counted')
  Bench.figure('Uploaded for each particle, with every feature', traffic[:bytes], 'bytes', at_most: 24)
  Bench.figure('Draw calls for 100,000 of them', traffic[:calls], '', at_most: 1)
end
