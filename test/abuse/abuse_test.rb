# frozen_string_literal: true

require_relative '../test_helper'

class AbuseTest < Minitest::Test
  RUN = File.join(__dir__, 'run.rb')

  def test_no_public_method_crashes_or_hangs
    windows_lacks 'fork'
    output, status = run_ruby(RUN)
    methods, reached = output.match(/(\d+) methods, (\d+) reached/)&.captures&.map(&:to_i)

    assert_predicate status, :success?, output
    assert_operator methods, :>, 700
    assert_operator reached, :>, methods * 0.9
  end

  def test_a_planted_crash_and_hang_are_found
    windows_lacks 'fork'
    script = <<~RUBY
      def Image.planted_crash(x, image) = image.width && x.is_a?(Float) && x.nan? && Process.kill(:ABRT, $$)
      def Image.planted_hang(count) = (Kernel.loop { nil } if count == 65_536)
      def Image.planted_walk(value) = value.to_s
      load #{RUN.dump}
    RUBY
    output, status = run_ruby('-rkagari', '-e', script, '--', '--share=1', '--steps=0', 'planted',
                              env: { 'ABUSE_SECONDS' => '1' })

    refute_predicate status, :success?
    assert_match(/CRASH in DXRuby::Image.planted_crash.*\n.*Float::NAN/, output)
    assert_match(/HANG in DXRuby::Image.planted_hang.*\n.*65536/, output)
    assert_match(/CRASH in DXRuby::Image.planted_walk.*\n.*deep/, output)
  end
end
