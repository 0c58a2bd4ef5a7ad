# frozen_string_literal: true

require_relative 'listening'

class SoundTest < Minitest::Test
  include Listening

  def sound(bytes, name = 'a.wav') = keep(Sound.new(file(name, bytes)))

  def test_full_volume_gives_the_samples_of_the_file_once
    sound(wav([8192, -16_384, 4096, 0, -8192, 16_384], channels: 2)).set_volume(255).play

    assert_equal [[0.25, 0.125, -0.25, 0, 0], [-0.5, 0, 0.5, 0, 0]], listen(5.0 / RATE)
  end

  def test_volume_is_linear_in_decibels
    steady = sound(level(1)).play

    assert_in_delta 0.5 * DEFAULT_GAIN, left(0.01).last, 1e-5
    steady.set_volume(128)

    assert_in_delta(-47.8, 20 * Math.log10(left(0.01).last / 0.5), 0.1)
    steady.set_volume(9999)

    assert_in_delta 0.5, left(0.01).last, 1e-6
  end

  def test_a_fade_is_even_in_decibels
    sound(level(1)).set_volume(255).play.set_volume(170, 400)
    decibels = left(0.5).values_at(0, 4410, 8820, 17_640, 22_000).map { |each| 20 * Math.log10(each / 0.5) }

    assert_equal [0, -8, -16, -32, -32], decibels.map(&:round)
  end

  def test_pan_lowers_the_other_side
    steady = sound(level(1)).set_volume(255).play
    { 2000 => [0.05, 0.5], -4000 => [0.5, 0.005], 0 => [0.5, 0.5] }.each do |pan, sides|
      steady.pan = pan

      assert_equal [pan, sides], [steady.pan, listen(0.01).map { |side| side.last.round(4) }]
    end
    assert_match(/10001/, assert_raises(DXRubyError) { steady.pan = 10_001 }.message)
  end

  def test_frequency_changes_pitch_and_length
    tone = sound(sine(440, rate: 22_050))

    assert_equal 22_050, tone.frequency
    tone.play

    assert_equal 69, key_in(left(0.2))
    tone.frequency = 44_100

    assert_equal 81, key_in(left(0.4))
    assert_equal [0], left(0.01).drop(2).uniq
    assert_raises(DXRubyError) { tone.frequency = 99 }
  end

  def test_playbacks_overlap_and_stop_together
    steady = sound(level(1)).play.play

    assert_in_delta DEFAULT_GAIN, left(0.01).last, 1e-5
    steady.stop

    assert_equal [0], left(0.01).uniq
  end

  def test_loop_count_is_the_number_of_extra_plays
    short = sound(wav([8192, 16_384])).set_volume(255)
    short.loop_count = 2
    short.play

    assert_equal [0.25, 0.5, 0.25, 0.5, 0.25, 0.5, 0, 0], left(8.0 / RATE)
  end

  def test_a_sound_played_on_every_frame_does_not_crowd_out_the_music
    music = sound(level(1), 'music.wav').play
    quiet = sound(wav([0] * RATE))
    500.times { quiet.play }

    assert_in_delta 0.5 * DEFAULT_GAIN, left(0.01).last, 1e-5
    refute_predicate music, :disposed?
  end

  def test_a_sound_that_nothing_refers_to_plays_to_its_end
    Sound.new(file('a.wav', level(0.01))).play
    GC.start

    assert_in_delta 0.5 * DEFAULT_GAIN, left(0.02)[400], 1e-5
  end

  def test_the_kinds_of_wav_that_games_carry
    wrong_length = level(0.01).tap { |bytes| bytes[4, 4] = [12].pack('V') }
    a_law = wav([0xA5] * 441, bits: 8, format: 6)
    [wav([192] * 441, bits: 8), a_law, wrong_length].each do |bytes|
      keep(Sound.load_from_memory(bytes, TYPE_WAV)).set_volume(255).play

      assert_in_delta 0.5, left(0.02)[200], 0.02
    end
  end

  def test_ogg_and_mp3_are_known_by_their_contents
    %w[a440.ogg a440.mp3].each do |name|
      tone = sound(File.binread(File.join(__dir__, name)), 'lie.wav').play

      assert_equal 69, key_in(left(0.3))
      tone.stop
    end
  end

  def test_the_calls_of_the_64_bit_fork
    steady = sound(level(0.01))
    steady.loop = true
    steady.volume = 153
    steady.play

    assert_equal [153, 0.05], [steady.volume, left(0.1).last.round(4)]
    steady.volume = -5

    assert_equal [0, 0], [steady.volume, left(0.01).last]
  end

  def test_a_file_that_changed_is_read_again_though_its_size_and_time_did_not
    path = file('a.wav', wav([8192]))
    File.utime(1000, 1000, path)
    Sound.new(path)
    File.utime(1000, 1000, file('a.wav', wav([16_384])))
    Sound.new(path).set_volume(255).play

    assert_in_delta 0.5, left(0.01).first
  end

  def test_bad_files_are_named
    [File.join(@folder, 'none.wav'), file('text.wav', 'words'), file('empty.wav', ''), @folder].each do |path|
      assert_includes assert_raises(DXRubyError) { Sound.new(path) }.message, path
    end
  end

  def test_dispose_silences_it_and_ends_its_use
    steady = Sound.new(file('a.wav', level(1))).play.dispose

    assert_equal [0], left(0.01).uniq
    assert_raises(DXRubyError) { steady.play }
    assert_raises(DXRubyError) { Sound.allocate.play }
  end

  def test_a_sound_effect_restarts_and_can_loop
    effect = keep(SoundEffect.new(10) { [20, 128] })
    effect.play.play

    assert_equal [0.5, 0], left(0.02).uniq
    effect.play(true)

    assert_equal [0.5], left(0.05).uniq
  end

  def test_a_sound_effect_refuses_the_impossible
    [[0], [-1], [600_001], [10, WAVE_SIN, 0]].each do |arguments|
      assert_raises(DXRubyError) { SoundEffect.new(*arguments) { [440, 1] } }
    end
    assert_raises(DXRubyError) { SoundEffect.new(10) { |effect| effect.dispose && [440, 1] } }
    assert_raises(LocalJumpError) { SoundEffect.new(10) }
  end
end
