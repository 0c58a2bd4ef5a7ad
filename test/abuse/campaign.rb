# frozen_string_literal: true

require_relative 'search'

module Abuse
  # Abuses each method alone, then each class's methods in sequence, each in a child process.
  class Campaign
    SECONDS_A_CHILD = 600
    # Past this, an allocation fails rather than swamping the machine. AddressSanitizer reserves far more.
    ADDRESS_SPACE = ENV.fetch('LD_PRELOAD', '').include?('asan') ? Process::RLIM_INFINITY : 6 << 30
    BLOCKS = [nil, 'proc { raise "no" }', 'proc { throw :enough }', 'proc { [Float::NAN, 1e30, -1] }',
              'proc { Saboteur.new(1).tap(&:wreck) }'].freeze

    def initialize(pattern, seed:, share:, steps:, verbose: false)
      @pattern = pattern
      @seed = seed
      @share = share
      @steps = steps
      @verbose = verbose
      @findings = 0
    end

    # True if nothing crashed or hung.
    def run
      $stdout.sync = true
      in_child('setting up') { Specimens.write_files }
      Api.keywords
      Specimens.make('Font.new(12).get_width("a")')
      outcomes = Api.modules.flat_map { |owner| abuse(owner) }
      reached = outcomes.count(&:itself)
      puts "#{outcomes.size} methods, #{reached} reached with a working call, #{@findings} findings"
      @findings.zero?
    end

    private

    def abuse(owner)
      working = Api.calls_of(owner).select { |title, *| @pattern.match?(title) }.map { abuse_method(*_1) }
      abuse_in_sequence(owner, working.compact) if working.any?
      working
    end

    # Returns a working call, if there is one.
    def abuse_method(title, bare, receivers)
      found = in_child(title) do |trial, random|
        search = Search.new(trial)
        working = receivers.values_at(0, 1, -1).compact.uniq.lazy.filter_map do
          search.working(bare.with(receiver: _1))
        end.first
        call = working || bare.with(arguments: ['1'])
        variants(call, receivers, *search.keywords_of(call), random).each { trial.follow_through(_1) }
        working
      end
      puts "no working call of #{title}" if @verbose && !found
      found
    end

    def variants(call, receivers, keyed, keywords, random)
      receivers.map { call.with(receiver: _1) } + BLOCKS.map { call.with(block: _1) } +
        call.arguments.each_with_index.flat_map do |source, index|
          (Specimens.like(source) + odd_values(random)).map { call.with_argument(index, _1) }
        end +
        keywords.flat_map { |key| odd_values(random).map { keyed.with_keyword(key, _1) } } +
        Array.new(call.arguments.size > 1 ? 100 * @share : 0) { with_extremes(call, random) }
    end

    def odd_values(random)
      { Specimens::NUMBERS => 2, Specimens::STRANGE => 1, Specimens::PLAIN => 0.5, Specimens.objects => 0.2 }
        .flat_map { |pool, weight| pool.sample((pool.size * weight * @share).ceil, random:) }
    end

    def with_extremes(call, random)
      call.with(arguments: call.arguments.map { _1 == '1' ? Specimens::NUMBERS.sample(random:) : _1 })
    end

    # The objects live on from call to call, and the collector runs and moves them at awkward times.
    def abuse_in_sequence(owner, calls)
      in_child("#{owner} in sequence") do |trial, random|
        objects = Hash.new { |made, source| made[source] = Specimens.make(source) }
        @steps.times do |step|
          objects.clear if (step % 40).zero?
          compact if step % 100 == 20
          trial.follow_through(mutated(calls.sample(random:), random), objects)
        end
        nil
      end
      in_child("#{owner} under GC.stress") do |trial, random|
        calls.sample((calls.size * @share * 2).ceil, random:).each do |call|
          under_stress do
            trial.attempt(call)
          end
        end
        trial.render("#{owner} under GC.stress")
      end
    end

    def mutated(call, random)
      return call if call.arguments.empty? || random.rand < 0.6

      call.with_argument(random.rand(call.arguments.size), odd_values(random).sample(random:))
    end

    def compact
      GC.compact if GC.respond_to?(:compact)
    end

    # A minor collection at every allocation, which is quick enough and finds what only C++ holds.
    def under_stress
      GC.stress = 1
      yield
    ensure
      GC.stress = false
    end

    def in_child(title, &)
      Tempfile.create('journal') do |journal|
        Tempfile.create('result', binmode: true) do |result|
          child = Process.detach(fork { work(title, journal, result, &) })
          Process.kill(:KILL, child.pid) unless child.join(SECONDS_A_CHILD)
          next Marshal.load(File.binread(result.path)) if child.value.success? # rubocop:disable Security/MarshalLoad

          report(title, child.value, File.open(journal.path, &:gets))
        end
      end
    end

    def work(title, journal, result)
      Process.setrlimit(:AS, ADDRESS_SPACE)
      Process.setrlimit(:CORE, 0)
      $stderr.reopen(File::NULL) unless @verbose
      File.binwrite(result.path, Marshal.dump(yield(Trial.new(journal), Random.new(@seed + title.sum(64)))))
      exit!(true)
    end

    def report(title, status, last_call)
      hung = [Signal.list['XCPU'], Signal.list['KILL']].include?(status.termsig)
      puts "#{hung ? 'HANG' : 'CRASH'} in #{title} (#{status}):\n  #{last_call}"
      @findings += 1
      nil
    end
  end
end
