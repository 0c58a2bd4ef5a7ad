# frozen_string_literal: true

require_relative '../lib/bench'

unless File.directory?(File.join(Bench::ROOT, 'dist/runtimes/web'))
  puts 'Skipped: this needs the runtime for browsers, which bin/test-web builds.'
  exit
end

def in_chromium(*words) = Bench.run(['node', File.join(Bench::ROOT, 'bench/web/measure.js'), *words])

def particles(device, count, style)
  result = in_chromium(device, count, style)
  Bench.check(result[:alive] == count && result[:light] > 1, "#{device}: #{result}")
  result
end

Bench.workload('start') do
  start = in_chromium('start')
  Bench.figure('What a small game downloads before its first frame', start[:bytes] / 1e6, 'MB', at_most: 5)
  Bench.figure('Its first frame on localhost, with nothing cached', start[:ms] / 1000, 's', at_most: 2)
end

Bench.workload('plain') do
  time = particles('cpu', 200_000, 'plain')[:ms]
  Bench.figure('200,000 plain particles on the CPU device, whole frame', time, 'ms', at_most: 16.7)
end

Bench.workload('turned') do
  [10_000, 100_000].each do |count|
    pixi = in_chromium('pixi', count)
    { 'cpu' => 'CPU', 'gl' => 'GPU' }.each do |device, name|
      ours = particles(device, count, 'turned')
      Bench.check((ours[:light] / pixi[:light]).between?(0.8, 1.25), "the pictures differ: #{ours}, #{pixi}")
      Bench.compare("#{count} turned particles on the #{name} device, whole frame", ours[:ms],
                    { 'PixiJS' => pixi[:ms] })
    end
    puts "  WebGL is #{pixi[:driver]}"
  end
end
