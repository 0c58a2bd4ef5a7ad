# frozen_string_literal: true

# A cloud of 3x3 particles in a fresh process, whose memory and thread count are its own. Argument: the count.
require_relative '../lib/cloud'

count = Integer(ARGV.fetch(0))
Bench::Cloud.new(Bench::Cloud.spark, 1000).measure(3)
before = Bench.resident_bytes
times = Bench::Cloud.new(Bench::Cloud.spark, count).measure(21)
puts JSON.generate(times.merge(frame: times.values.sum, bytes: (Bench.resident_bytes - before).fdiv(count)))
