# frozen_string_literal: true

require_relative '../test_helper'
require_relative 'recorded_case'

class ConformanceTest < Minitest::Test
  AREAS = Dir.glob('*.json', base: RecordedCase::FOLDER).map { |name| File.basename(name, '.json') }
  # The other areas draw nothing.
  RENDERED_AREAS = %w[quirks render shader sprite window].freeze

  { cpu: AREAS, gl: RENDERED_AREAS }.each do |renderer, areas|
    areas.each do |area|
      define_method("test_#{area}_cases_on_the_#{renderer}_renderer") do
        output, status = run_ruby(File.join(__dir__, 'run.rb'), "#{area}/",
                                  env: { 'KAGARI_RENDERER' => renderer.to_s })

        assert_predicate status, :success?, output
      end
    end
  end

  def test_a_case_fails_only_beyond_its_tolerance
    assert_nil failure_of('[1, 5]', expect: [2, 4], tolerance: 1)
    assert_nil failure_of('[1, 9]', expect: [1, 4], max_mismatch: 0.5)
    assert_match(/value\[1\] should be 3, is 5/, failure_of('[1, 5]', expect: [1, 3], tolerance: 1))
    assert_match(/size 2/, failure_of('[1]', expect: [1, 3], max_mismatch: 1))
  end

  def test_a_case_needs_the_exact_error
    assert_nil failure_of('raise KeyError', raises: 'KeyError')
    assert_match(/raised KeyError/, failure_of('raise KeyError', raises: 'IndexError'))
    assert_match(/should raise/, failure_of('1', raises: 'KeyError'))
  end

  private

  def failure_of(ruby, **fields)
    RecordedCase.new({ id: 'example', ruby:, **fields }.transform_keys(&:to_s)).failure
  end
end
