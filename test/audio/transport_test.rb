# frozen_string_literal: true

require_relative 'encoders'
require 'kagari'

# Pausing, seeking and loop points.
class TransportTest < Minitest::Test
  include Encoders

  KEYS = [69, 72, 76, 81].freeze

  def scale(format)
    return notes(*KEYS) if format == :wav
    return encode(format, notes(*KEYS)) unless format == :midi

    midi(*KEYS).tap { _1[12, 2] = [192].pack('n') }
  end

  def tagged(format, *tags, rate: RATE)
    flag = { vorbis: '-c', opus: '--comment', flac: '-T' }.fetch(format)
    sound(encode(format, notes(*KEYS, rate:), *tags.flat_map { [flag, _1] })).tap { _1.loop_count = 1 }
  end

  [:wav, :midi, *Encoders::COMMANDS.keys].each do |format|
    define_method("test_#{format}_pauses_and_seeks") do
      music = sound(scale(format))

      assert_equal [false, false, 0, 1], [music.playing?, music.paused?, music.position, music.duration]
      music.play

      assert_equal [[69], true, 0.25], [quarters(1), music.playing?, music.position.round(3)]
      music.pause

      assert_equal [[0], false, true], [left(0.1).uniq, music.playing?, music.paused?]
      music.resume

      assert_equal [72], quarters(1)
      music.position = 0.75

      assert_equal [81], quarters(1)
      music.stop.play.pause.position = 0.5

      assert_equal [0.5, [76]], [music.position, music.resume && quarters(1)]
    end

    define_method("test_#{format}_loops_between_two_points") do
      music = sound(scale(format))
      music.loop_points = 0.25..0.75
      music.loop_count = 1
      music.play

      assert_equal [[69, 72, 76, 72], 0.5], [quarters(4), music.position.round(3)]
      assert_equal [76, 81], quarters(2)
    end
  end

  def test_a_seek_is_exact_to_the_sample
    Encoders::COMMANDS.each_key do |format|
      music = sound(encode(format, notes(*KEYS, rate: 48_000)))
      music.frequency = RATE
      whole = music.play && left(1)
      music.position = 30_001 / 48_000.0

      heard = left(0.05)
      best = (30_000..30_002).min_by { |start| heard.zip(whole[start..]).sum { |a, b| (a - b).abs } }

      assert_equal 30_001, best, format
      assert_in_delta whole[30_001], heard.first, 0.05, format
      music.stop
    end
  end

  def test_a_seek_keeps_the_repeats_that_are_left
    music = sound(wav([4096, 8192, 16_384]))
    music.loop_count = 2
    music.play
    left(4.0 / RATE)
    music.position = 0

    assert_equal [0.125, 0.25, 0.5, 0.125, 0.25, 0.5, 0], left(7.0 / RATE)
  end

  def test_a_position_set_in_silence_is_where_the_next_play_starts
    music = sound(scale(:wav))
    music.position = 0.5

    assert_equal [0.5, [76]], [music.position, music.play && quarters(1)]
    assert_equal [69], music.stop.play && quarters(1)
    music.position = 99

    refute_predicate music, :playing?
  end

  def test_play_after_a_pause_starts_afresh
    music = sound(scale(:wav)).play.pause.play

    assert_equal [true, false], [music.playing?, music.paused?]
  end

  def test_loop_tags_mark_what_repeats
    [tagged(:vorbis, 'LOOPSTART=11025', 'LOOPLENGTH=22050'),
     tagged(:flac, 'loopstart=11025', 'LoopEnd= 33075 '),
     tagged(:opus, 'LOOPSTART=12000', 'LOOPEND=36000'),
     tagged(:vorbis, 'LOOPSTART=8000', 'LOOPLENGTH=16000', rate: 32_000)].each do |music|
      assert_equal 0.25...0.75, music.loop_points
      assert_equal [69, 72, 76, 72, 76, 81, nil], music.play && quarters(7)
    end
  end

  def test_loop_tags_that_are_partial_or_wrong
    { %w[LOOPSTART=22050] => 0.5...1, %w[LOOPSTART=22050 LOOPLENGTH=999999] => 0.5...1,
      %w[LOOPSTART=999999] => 0...1, %w[LOOPSTART=soon LOOPEND=-4] => 0...1 }.each do |tags, points|
      assert_equal points, tagged(:vorbis, *tags).loop_points, tags
    end
  end

  def test_loop_points_override_the_tags_until_they_are_nil
    music = tagged(:vorbis, 'LOOPSTART=11025')
    found = [(0..), (..0.5), 0.5..9, nil].map { |points| music.tap { _1.loop_points = points }.loop_points }

    assert_equal [0...1, 0...0.5, 0.5...1, 0.25...1], found
  end

  def test_bad_values_are_named
    music = sound(scale(:wav))
    [2..3, 0.5..0.25, -1..1].each do |points|
      assert_includes assert_raises(ArgumentError) { music.loop_points = points }.message, points.inspect
    end
    assert_raises(TypeError) { music.loop_points = 3 }
    assert_raises(ArgumentError) { music.position = Float::NAN }
    assert_raises(DXRubyError) { Sound.load_from_memory(level(0.01), TYPE_WAV).dispose.position }
  end

  def test_dxruby_alone_has_none_of_it
    script = 'p Sound.instance_methods & %i[playing? paused? pause resume duration position loop_points]'

    assert_equal "[]\n", run_ruby('-rdxruby', '-e', script).first
  end
end
