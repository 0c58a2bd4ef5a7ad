# frozen_string_literal: true

require_relative '../lib/bench'
require_relative '../../release/lib/installation'

SCRIPT = File.join(Bench::ROOT, 'bench/ruby/prebuilt.rb')
PEER = "the checkout's build"
WORKLOADS = { million: '1,000,000 particles of 3x3', turned: '10,000 turned particles of 32x32',
              sprites: '10,000 moving sprites from Ruby' }.freeze

def best(runs) = WORKLOADS.keys.to_h { |name| [name, runs.map { _1.fetch(name) }.min] }

# In turns, so that a busy moment weighs on both. The best of only a few runs can still be out by a third.
def measure(gem, ours, theirs)
  runs = Array.new(12) do
    [Bench.run([*gem.ruby_command, gem.path(SCRIPT), gem.path(ours)], env: gem.environment.compact),
     Bench.ruby(SCRIPT, theirs)]
  end
  runs.transpose.map { best(_1) }
end

Release::Platform::TABLE.each_key do |name|
  Bench.workload(name) do
    platform = Release::Platform.new(name)
    unless File.exist?(Release::GemFiles.path(platform))
      next puts "#{name} is not measured: run bin/release first"
    end

    folders = %w[gem checkout].map { FileUtils.mkdir_p(Bench.scratch(_1)).first }
    # On Linux, the same version of Ruby as the checkout has.
    ruby = platform.windows? ? Release::Runtime::RUBY : RUBY_VERSION[/\A\d+\.\d+/]
    prebuilt, checkout = Release::Installation.open(platform, ruby:) { measure(_1, *folders) }
    WORKLOADS.each do |key, title|
      Bench.check_same_scene(name, *folders.map { "#{_1}/#{key}.png" }, tolerance: 0, cell: 1)
      Bench.compare("#{title}, in the gem for #{name}", prebuilt[key], { PEER => checkout[key] },
                    goals: { PEER => 0.91 })
    end
  end
end
