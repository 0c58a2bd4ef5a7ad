# frozen_string_literal: true

require 'json'
require_relative 'chain_helper'

class ChainExamplesTest < Minitest::Test
  # Runs a program, and prints what an expression over its own variables gives after each of 1,000 frames.
  PROBE = <<~RUBY
    require 'kagari'
    require 'json'
    def Window.loop(&frame) = puts(JSON.generate(Array.new(1000) { frame.call; frame.binding.eval(ARGV[1]) }))
    Sprite.define_singleton_method(:draw) { |*| nil }
    Sprite.define_method(:draw) { nil }
    Dir.chdir(File.dirname(ARGV[0]))
    load ARGV[0]
  RUBY
  BOSS = File.join(ROOT, 'examples/boss.rb')

  def trace(program, expression)
    output, status = run_ruby('-W0', '-e', PROBE, program, expression)

    assert_predicate status, :success?, output[0, 500]
    JSON.parse(output).flatten(1)
  end

  def test_the_boss_has_the_joints_of_the_reference_program
    theirs = trace(shared_file('reference/arms.rb'), 'sprs.map { |link| [link.px, link.py] }')
    ours = trace(BOSS, 'arms.flat_map { |arm| arm.positions.drop(1) }')

    assert_equal [48_000, 48_000], [theirs.size, ours.size]
    assert_operator theirs.zip(ours).map { |from, to| Kagari.distance(from, to) }.max, :<, 0.01
  end

  def test_the_boss_is_short_and_has_no_radians
    assert_operator File.readlines(BOSS).size, :<=, 15
    refute_match(/Math|PI|radian/, File.read(BOSS))
  end

  %w[boss tentacle dragon rope biped spider demo].each do |name|
    define_method(:"test_#{name}_runs_and_moves") do
      pictures = Dir.mktmpdir do |folder|
        [2, 30].map do |frames|
          flags = %W[--headless --seed 1 --frames #{frames} --screenshot shot.png]
          output, status = run_ruby(KAGARI, 'run', "#{ROOT}/examples/#{name}.rb", *flags, chdir: folder)

          assert_equal ['', true], [output, status.success?]
          File.binread(File.join(folder, 'shot.png'))
        end
      end

      refute_equal(*pictures)
    end
  end
end
