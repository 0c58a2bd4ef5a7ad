# frozen_string_literal: true

require 'test_helper'

# When the machine stack really runs out, Ruby raises a bare "stack level too deep", or hangs if it was
# inside malloc. Kagari's own refusal has a figure in it, so these fail every time that it comes too late.
class StackTest < Minitest::Test
  # Ruby's other stack, of its own frames, must not be the one to run out.
  ROOMY = { 'RUBY_THREAD_VM_STACK_SIZE' => '32000000', 'RUBY_FIBER_VM_STACK_SIZE' => '8000000' }.freeze
  PLACES = { main: 'run.call', thread: 'Thread.new(&run).join', fiber: 'Fiber.new(&run).resume' }.freeze
  PRELUDE = <<~RUBY
    DOT = Image.new(4, 4, C_WHITE)
    class Echo < Sprite
      def hit = Sprite.check([self, Echo.new(0, 0, DOT)])
      def update = Sprite.update([self])
      def x = Kagari::Chain.new(at: Struct.new(:echo, :y) { def x = echo.x }.new(self, 0)).x
    end
    def descend(&step) = step.call && Enumerator.new { descend(&step) }.each { nil }
  RUBY

  def test_endless_callbacks_are_stopped_in_time
    %w[hit update x].each { assert_stopped "Echo.new(0, 0, DOT).#{_1}", 144 }
  end

  def test_a_programs_own_recursion_is_stopped_at_its_next_call
    assert_stopped 'descend { DOT.dup }', 144
  end

  def test_compiling_a_shader_asks_for_more
    assert_stopped 'descend { Shader::Core.new("technique { pass {} }") }', 352
  end

  private

  def assert_stopped(recursion, kibibytes)
    PLACES.each do |place, start|
      next if place == :fiber && ENV.key?('KAGARI_SANITIZED') # AddressSanitizer cannot follow Ruby there.

      output, = run_ruby('-rkagari', '-e', program(recursion, start), env: ROOMY, **rlimits(stack: 4 << 20))

      assert_equal "stack level too deep: this call needs #{kibibytes} KiB\ntrue\n", output,
                   "#{recursion}, in the #{place}"
    end
  end

  def program(recursion, start) = <<~RUBY
    #{PRELUDE}
    run = proc do
      #{recursion}
    rescue SystemStackError => e
      puts e.message, Sprite.new(0, 0, DOT) === Sprite.new(1, 1, DOT)
    end
    #{start}
  RUBY
end
