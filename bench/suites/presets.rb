# frozen_string_literal: true

require_relative '../lib/crowd'

# Enough of each that it has about 100,000 particles, or covers the screen some twenty times.
CROWDS = {
  fire: { emitters: 150 },
  smoke: { emitters: 120 },
  explosion: { bursts: 2 },
  sparks: { emitters: 2000 },
  rain: { emitters: 250, center: [720, 60], spread: [300, 40] },
  confetti: { bursts: 7 },
  magic: { emitters: 500 },
  fountain: { emitters: 300 },
  leaves: { emitters: 1200, center: [620, 30], spread: [200, 16] }
}.freeze

def geometric_mean(values) = Math.exp(values.sum { Math.log(_1) } / values.size)

def report(title, ours, love)
  Bench.compare(title, ours, love ? { 'LÖVE' => love } : {}, goals: { 'LÖVE' => 10 })
  [ours, love]
end

results = CROWDS.filter_map do |name, size|
  Bench.workload(name.to_s) do
    crowd = Bench::Crowd.new(name, **size)
    ours = crowd.measure
    love = crowd.measure_love if ENV.fetch('BENCH_LOVE', '1') != '0'
    report("Preset #{name}, #{crowd.count.to_s.gsub(/\B(?=(\d{3})+\z)/, ',')} particles, whole frame", ours,
           love)
  end
end

if results.size == CROWDS.size
  report('Presets, geometric mean', *results.transpose.map { geometric_mean(_1) if _1.all? })
end
