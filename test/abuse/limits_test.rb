# frozen_string_literal: true

require 'delegate'
require 'test_helper'

# Each call asks for more than the process may have, so it passes only if it is refused before it allocates.
class LimitsTest < Minitest::Test
  MEMORY_CAP = 1_500_000_000
  CALLS = <<~'RUBY'.lines(chomp: true)
    Image.new(8193, 8193)
    RenderTarget.new(30_000, 30_000)
    Image.load(sparse('big.png'))
    Image.new(2048, 2048).slice_tiles(2048, 2048)
    Image.octave_perlin_noise(0.5, 0.5, 0.5, 2**30, 0.5)
    target.draw_morph(0, 0, 9, 0, 9, 9, 0, 9, dot, dividex: 30_000, dividey: 30_000)
    RenderTarget.new(4096, 2048).draw_tile(0, 0, [[0]], [dot], 0, 0, nil, nil)
    Sprite.update(Array.new(200).reduce([]) { |inner, _| [inner] })
    Sprite.check(Array.new(40).reduce([Sprite.new(0, 0, dot)]) { |inner, _| [inner, inner] })
    Font.new(100_000)
    Font.install(sparse('big.ttf'))
    Sound.new(sparse('big.wav'))
    SoundEffect.new(2**30) { [440, 100] }
    Kagari::Effect.new.burst(2**30, at: [0, 0])
    Kagari::Effect.load(sparse('big.json'))
    Kagari::Effect.load('deep.json'.tap { File.write(_1, '[' * 1_000_000) })
    ParticleFactory.new.generate(2**30)
    Kagari::Chain.new(links: 2**30)
    Shader::Core.new(' ' * 1_000_000)
    Shader::Core.new("#define M0 1\n#{(1..60).map { "#define M#{_1} M#{_1 - 1}+M#{_1 - 1}\n" }.join}float x = M60;")
  RUBY
  PROGRAM = <<~'RUBY'
    def sparse(name) = name.tap { File.open(name, 'wb') { _1.truncate(2**31) } }
    dot = Image.new(1, 1, C_WHITE)
    target = RenderTarget.new(9, 9)
    ARGV.each do |call|
      eval(call)
      puts "allowed: #{call}"
    rescue DXRubyError, ArgumentError => e
      puts e.message.match?(/\d/) ? 'refused' : "no figure in '#{e.message}': #{call}"
    end
  RUBY

  def test_a_message_shows_only_the_start_of_an_endless_value
    shared = Array.new(60).reduce([1]) { |inner, _| [inner, { inner: }] }

    [-> { Kagari.sin(shared) }, -> { Kagari::Chain.new(links: { shared: }) }].each do |call|
      assert_includes assert_raises(TypeError, &call).message, '[[[...], {...}], '
    end
  end

  Place = Struct.new(:x, :y)

  def test_nothing_shows_all_of_an_endless_value_that_is_inside_another
    shared = Array.new(60).reduce([1]) { |inner, _| [inner, inner] }
    holder = Object.new.tap { _1.instance_variable_set(:@shared, shared) }

    assert_match(/not \[#<Object>, LimitsTest::Place\[1, \[/,
                 assert_raises(TypeError) { Kagari::Vec[holder, Place.new(1, shared)] }.message)
    assert_match(/unknown alignment \[\[/,
                 assert_raises(ArgumentError) { Kagari::Label.new(align: shared) }.message)
    assert_equal(['[1, 2]', '[[[[...], [...]], '], [[1, 2], shared].map { Kagari::Label.new(_1).text[0, 18] })
  end

  def test_an_object_with_no_methods_of_its_own_can_be_shown
    stand_in = SimpleDelegator.new('a')

    assert_equal 'a', Kagari::Label.new(stand_in).text
    assert_includes assert_raises(TypeError) { Kagari::Vec[stand_in, 1] }.message, '#<SimpleDelegator>'
  end

  def test_what_is_past_a_limit_is_refused_under_a_memory_cap
    skip 'AddressSanitizer cannot start under a memory cap' if ENV.key?('KAGARI_SANITIZED')
    output, = Dir.mktmpdir do |folder|
      run_ruby('-rkagari', '-rkagari/particle_factory', '-e', PROGRAM, *CALLS,
               env: { 'KAGARI_THREADS' => '1' }, chdir: folder, **rlimits(as: MEMORY_CAP))
    end

    assert_equal ['refused'] * CALLS.size, output.lines(chomp: true)
  end
end
