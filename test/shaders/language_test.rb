# frozen_string_literal: true

require_relative 'shader_helper'

class LanguageTest < Minitest::Test
  include ShaderHelper

  def test_operators_bind_as_in_c
    assert_gives [1, 7, 13], 'return 1 + 2 * x * 3 - 4 / 2 + 2;'
    assert_gives [0, 1, 0, 1], 'return x == 1 || x > 1 && !(x < 3);'
    assert_gives [5, 6, 7], 'return x < 1 ? 5 : x < 2 ? 6 : 7;'
    assert_gives [2, 4], 'float a, b; a = b = x + 1; return a, a + b;'
  end

  def test_every_way_to_write_a_number
    assert_vector [0.5, 2, 150, 0.25], 'float4(.5f, 2., 1.5e+2F, 25E-2h)'
    assert_vector [31, 8, 7, 1], 'float4(0x1F, 010, 7u, true)'
    assert_vector [2, 2], '2.xx'
  end

  def test_integers_truncate_towards_zero
    assert_gives [-1, -1, 0, 0, 0, 1], 'int i = x - 3; return i / 2;'
    assert_gives [-1, 0, -1, 0, 1, 0], 'int i = x - 3; return i % 2;'
    assert_gives [-1, 0, 0, 1], 'return (int)(x - 1.5);'
    assert_vector [0, 0.5, -1.5, 12], 'float4(1 / 2, 1 / 2.0, -5.5 % 2, 3 << 2 | 4)'
  end

  def test_compound_assignment_and_increments
    assert_gives [2, 3], 'float a = x; a += 3; a *= 4; a -= 4; a /= 4; a %= 10; return a;'
    assert_gives [20, 31], 'int i = x; int before = i++; return ++i * 10 + before;'
  end

  def test_swizzles_read_and_write
    assert_vector [4, 3, 3, 1], 'float4(1, 2, 3, 4).abbr'
    assert_gives [9, 2, 8, 4], 'float4 v = {1, 2, 3, 4}; v.zx = float2(8, 9); return v[x];'
    assert_gives [2, 1], 'float2 v = {1, 2}; v.xy = v.yx; return v[x];'
    assert_gives [2, 4], 'float2 a; float b; for (int i = 0; i <= x; i++) float3(a, b) += 2; return b;'
    assert_gives [1, 7], 'float3 v = 1; v.zy.x = 7; return v.yz[x];'
  end

  def test_scalars_widen_and_long_vectors_are_cut_short
    assert_gives [3, 3, 3], 'float3 v = 3; return v[x];'
    assert_gives [11, 22], 'return (float2(1, 2) + float4(10, 20, 30, 40))[x];'
    assert_gives [5], 'float first = float3(5, 6, 7); return first;'
    assert_vector [1, 2, 3, 4], 'float4(float2(1, 2), (half)3, (float1)4)'
  end

  def test_comparisons_and_choices_go_by_component
    assert_vector [10, 2, 30], 'float3(1, 5, 2) < 3 ? float3(10, 20, 30) : float3(1, 2, 3)'
  end

  def test_matrices_are_written_by_rows
    matrix = 'static float2x3 m = {1, 2, 3, 4, 5, 6};'

    assert_vector [4, 5, 6], 'm[1]', matrix
    assert_vector [2, 4, 6, 1], 'float4(m._m01, m._21, m._m12_m00)', matrix
    assert_vector [41, 52, 63], 'mul(float2(1, 10), m)', matrix
    assert_vector [321 - 300, 654 - 600], 'mul(m, float3(1, 10, 0))', matrix
    assert_vector [32, 77], 'mul(m, transpose(m))[1]', matrix
    assert_vector [4, 5], '((matrix<float, 2, 2>)m)[1]', matrix
    assert_vector [16, 25, 36], '(m * m)[1]', matrix
  end

  def test_structs_nest_and_copy
    types = 'struct A { float2 v; int n[2]; }; typedef A Pair[2]; struct B { Pair pair; float w; };'

    assert_gives [7, 0],
                 'B b = (B)0; b.pair[0].n[1] = 7; B c = b; b.pair[0].n[1] = 1; return c.pair[x].n[1];', types
    assert_gives [3, 4], 'A a = {{1, 2}, {3.9, 4.9}}; return a.n[x];', types
  end

  def test_arrays_take_any_subscript
    assert_gives [5, 6, 7, 7], 'float a[] = {5, 6, 7}; return a[x];'
    assert_gives [0, 9, 0], 'float a[N + 1] = {0, 0, 0}; a[x] = 9; return a[1];', 'static const int N = 2;'
    assert_gives [1, 4], 'float grid[2][2] = {{1, 2}, {3, 4}}; return grid[x][x];'
  end

  def test_functions_have_overloads_defaults_and_outputs
    functions = <<~HLSL
      float pick(float2 v);
      float pick(float a, float b = 10) { return a + b; }
      void split(float v, out float low, inout float high) { low = v; high += v; v = 0; }
      inline float pick(const float2 v) { return v.y; }
    HLSL

    assert_vector [11, 3, 6], 'float3(pick(1), pick(1, 2), pick(float2(5, 6)))', functions
    assert_gives [1, 4], 'float a, b = 1; split(x, a, b); return a + b + x;', functions
    assert_gives [42], 'return sin(x);', 'float sin(float v) { return 42; }'
  end

  def test_names_that_other_languages_reserve_are_free
    assert_gives [6],
                 'float input = 1, output = 2, length = 3; return input + output + length(float2(0, length));'
    assert_gives [5], 'Out Out = {5}; return (Out).a;', 'struct Out { float a; };'
    assert_gives [3], 'float gl_Position = 1, vec4 = 2; return gl_Position + vec4;'
  end

  def test_inner_names_hide_outer_ones
    assert_gives [21], 'float a = 1; { float a = 5; a++; } return a + outer();',
                 'static float a = 20; float outer() { return a; }'
  end

  def test_a_global_can_be_assigned_to_for_one_pixel
    assert_gives [4, 6, 8], 'bump(x); bump(x); return level;',
                 'float level = 4; void bump(float by) { level += by; }'
  end

  def test_branches_and_early_returns
    assert_gives [1, 2, 30, 30], 'float a = 3; if (x < 1) return 1; else if (x < 2) a = 0.2; return a * 10;'
    assert_gives [11, 10, 7, 5], <<~HLSL
      float a = 0;
      switch (x) { case 0: a = 1; case 1: a += 10; break; default: a = 5; break; case 2: return 7; }
      return a;
    HLSL
  end

  def test_loops_of_every_kind
    assert_gives [45], 'float sum = 0; [unroll] for (int i = 0; i < 10; i++) sum += i; return sum;'
    assert_gives [0, 1, 3, 6], 'float sum = 0; while (x > 0) sum += x--; return sum;'
    assert_gives [1, 1, 2], 'int n = 0; do { n++; } while (n < x); return n;'
    assert_gives [0, 1, 2], 'for (int i = 0; i < x; ++i); return i;'
    assert_gives [6],
                 'float n = 0; for (int i = 0; i < 2; i++) n++; for (int i = 0; i < 4; i++) n++; return n;'
    assert_gives [500], 'float n = 0; for (int i = 0; i < 1000; i++) n += 0.5; return n;'
  end

  def test_each_pixel_leaves_nested_loops_in_its_own_time
    expected = (0...40).map do |x|
      pairs = (0...x).flat_map { |i| (0..i).select(&:even?).take_while { _1 <= 6 }.map { |j| i * j } }
      pairs.include?(60) ? -pairs.index(60) : pairs.size
    end

    assert_gives expected, <<~HLSL
      int count = 0;
      for (int i = 0; i < x; i++) {
        for (int j = 0; j <= i; j++) {
          if (j % 2) continue;
          if (j > 6) break;
          if (i * j == 60) return -count;
          count++;
        }
      }
      return count;
    HLSL
  end

  def test_variables_that_swap_in_a_loop
    assert_gives [0, 1, 1, 2, 3, 5, 8],
                 'float a = 0, b = 1; while (x-- > 0) { float c = a; a = b; b += c; } return a;'
  end

  def test_a_loop_that_would_never_end_is_cut_off
    assert_gives [1, 1], 'float n = 0; while (x > -1) n++; return n > 10000 && n < 131072;'
  end

  def test_the_preprocessor
    assert_vector [9, 5, 2, 7], 'float4(SQUARE(1 + 2), JOIN(fi, ve), LEVEL, self)', <<~'HLSL'
      #pragma warning(disable: 3206)
      #define SQUARE(a) ((a) * \
                         (a))
      #define JOIN(a, b) a##b
      static float five = 5, self = 6;
      #define self (self + 1)
      #if defined(MISSING) || 2 * 3 < 5
        anything at all @
      #elif !defined SQUARE
        #error wrong branch
      #else
        #define LEVEL 2
      #endif
    HLSL
  end

  def test_annotations_registers_and_other_trimmings_are_accepted
    assert_gives [0.75], 'return gain.x + 0.25;', <<~HLSL
      string title = "An effect";
      uniform extern shared float2 gain : GAIN : register(c3) < string UIName = "Gain"; float UIMax = 1; > = 0.5;
      row_major float4x4 world : WORLD;
      Texture2D picture < string name = "a.png"; >;
      sampler2D Sampler : register(s1) = sampler_state { texture = (picture); MipFilter = None; };;
    HLSL
  end

  def test_source_reads_the_same_however_it_was_saved
    text = "// 影の表\n/* 明るさ */ float f(float x) {\n\treturn　x + 1;\n}\n#{PROBE}"
    ["\uFEFF#{text}", text.gsub("\n", "\r\n"), text.tr("\n", "\r"), text.encode('Windows-31J'),
     text.encode('Windows-31J').b, text.encode('UTF-16LE')].each do |source|
      assert_equal [1, 2], probe(shader_of(source), 2)
    end
  end
end
