# frozen_string_literal: true

require 'test_helper'

class SimdTest < Minitest::Test
  def with_simd(name, *arguments) = run_ruby(*arguments, env: { 'KAGARI_SIMD' => name }).first

  def test_a_wrong_name_is_refused_with_the_choices_and_any_of_them_is_used
    refusal = with_simd('AVX9', '-rdxruby', '-e', 'RenderTarget.new(9, 9).draw(0, 0, Image.new(9, 9)).update')
    choices = refusal[/KAGARI_SIMD must be one that this processor has \((.+)\), not 'AVX9'/, 1]

    refute_nil choices, refusal
    least = choices.split(', ').last

    assert_match(/SIMD +#{least},/, with_simd(least.downcase, File.join(ROOT, 'exe/kagari'), 'doctor'))
  end
end
