# frozen_string_literal: true

require_relative 'shader_helper'

# Both renderers take the same compiled form, so comparing them cannot show a fault in it. Ruby can.
class ControlFlowTest < Minitest::Test
  include ShaderHelper

  # Makes each piece of a program twice: as HLSL, and as a lambda over a Hash of the variables.
  class Generator
    VARIABLES = %w[a b shared_total list[0] list[1]].freeze
    STATEMENTS = %i[assignment assignment element branch branch repetition selection call].freeze

    def initialize(seed)
      @random = Random.new(seed)
      @loops = 0
    end

    def function(name)
      body, run = block(3, [:return], name == 'inner' ? STATEMENTS - [:call] : STATEMENTS)
      @inner = lambda do |state|
        locals = state.merge!('list[0]' => 1, 'list[1]' => 2, 'b' => 0)
        catch(:return) { run.call(locals).then { VARIABLES.sum { locals[_1] } } }
      end
      ending = "return #{VARIABLES.join(' + ')};"
      ["int #{name}(int x, inout int a) { int b = 0, list[2] = {1, 2}; #{body} #{ending} }", @inner]
    end

    private

    def pick(list) = list.sample(random: @random)

    def value
      number = @random.rand(1..5)
      name = pick([*VARIABLES, 'x', 'x', nil])
      return [number, ->(_) { number }] unless name

      ["(#{name} + #{number}) % 7", ->(state) { (state[name] + number) % 7 }]
    end

    def block(depth, exits, kinds)
      parts = Array.new(@random.rand(1..3)) do
        send(depth > 0 ? pick(kinds) : :assignment, depth - 1, exits, kinds)
      end
      parts.insert(@random.rand(1..parts.size), leaving(pick(exits))) if depth < 3 && @random.rand(3) == 0
      ["{ #{parts.map(&:first).join(' ')} }", ->(state) { parts.each { _1.last.call(state) } }]
    end

    def leaving(kind)
      text, run = value
      [kind == :return ? "return #{text};" : "#{kind};", ->(state) { throw kind, run.call(state) }]
    end

    def assignment(*)
      name = pick(VARIABLES)
      text, run = value
      ["#{name} = (#{name} * 3 + #{text}) % 61;",
       ->(state) { state[name] = ((state[name] * 3) + run.call(state)) % 61 }]
    end

    def element(*)
      text, run = value
      ["list[#{text} % 2] = a;", ->(state) { state["list[#{run.call(state) % 2}]"] = state['a'] }]
    end

    def call(*)
      inner = @inner
      run = lambda do |state|
        locals = state.merge('a' => state['b'])
        result = inner.call(locals)
        state.merge!('b' => locals['a'], 'shared_total' => locals['shared_total'], 'a' => result % 61)
      end
      ['a = inner(x, b) % 61;', run]
    end

    def branch(*context)
      (test, holds), (yes, run_yes), (no, run_no) = value, block(*context), block(*context)
      ["if (#{test} < 3) #{yes} else #{no}",
       ->(state) { (holds.call(state) < 3 ? run_yes : run_no).call(state) }]
    end

    def repetition(depth, exits, kinds)
      counter = "i#{@loops += 1}"
      (limit, limit_of), (body, run) = value, block(depth, exits | %i[break continue], kinds)
      rounds = lambda do |state|
        catch(:break) do
          (0..).each do |i|
            break unless i < limit_of.call(state)

            catch(:continue) { run.call(state) }
          end
        end
      end
      ["for (int #{counter} = 0; #{counter} < #{limit}; #{counter}++) #{body}", rounds]
    end

    def selection(depth, exits, kinds)
      subject, subject_of = value
      labels = [1, nil, 4].shuffle(random: @random)
      bodies = labels.map { block(depth, exits | [:break], kinds) }
      cases = labels.zip(bodies).map { |label, (text, _)| "#{label ? "case #{label}" : 'default'}: #{text}" }
      run = lambda do |state|
        first = labels.index(subject_of.call(state)) || labels.index(nil)
        catch(:break) { bodies.drop(first).each { _1.last.call(state) } }
      end
      ["switch (#{subject}) { #{cases.join(' ')} }", run]
    end
  end

  def test_random_programs_give_what_ruby_gives
    100.times do |seed|
      generator = Generator.new(seed)
      (inner,), (outer, run) = %w[inner outer].map { generator.function(_1) }
      source = <<~HLSL
        static int shared_total = 3;
        #{inner}
        #{outer}
        float f(float x) { int a = 1; return outer(x, a); }
      HLSL
      expected = (0...7).map { run.call({ 'x' => _1, 'a' => 1, 'shared_total' => 3 }) }

      assert_equal expected, probe(shader_of(source + PROBE), 7), "seed #{seed}:\n#{source}"
    end
  end
end
