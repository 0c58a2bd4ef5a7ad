# frozen_string_literal: true

require_relative 'listening'

class MidiTest < Minitest::Test
  include Listening

  def piece(*keys) = keep(Sound.new(file("#{keys.join}.mid", midi(*keys))))

  def beats(count) = Array.new(count) { key_in(left(0.5)) }

  def test_it_repeats_for_ever_by_default
    piece(69, 76).play

    assert_equal [69, 76, 69, 76, 69], beats(5)
    assert_operator loudness(left(0.5)), :>, 0.005
  end

  def test_start_and_loop_points_count_768_to_the_beat
    music = piece(69, 71, 72, 74, 76)
    music.start = 768
    music.loop_start = 768 * 2
    music.loop_end = 768 * 4
    music.loop_count = 1
    music.play

    assert_equal [71, 72, 74, 72, 74, 76], beats(6)
    left(1)

    assert_equal [0], left(0.1).uniq
  end

  def test_a_piece_replaces_the_one_that_is_playing
    piece(69).play
    left(0.1)
    piece(76).play.stop

    assert_equal [0], left(0.1).uniq
  end

  def test_only_midi_has_loop_points
    assert_raises(DXRubyError) { Sound.load_from_memory(level(0.01), TYPE_WAV).loop_start = 1 }
  end

  def test_a_file_that_is_cut_short_plays_what_it_has
    keep(Sound.load_from_memory(midi(69, 76, 72)[0..-10], TYPE_MIDI)).play

    assert_equal [69, 76], beats(2)
    assert_raises(DXRubyError) { Sound.load_from_memory(midi(69)[0, 14], TYPE_MIDI) }
  end

  def test_a_missing_sound_font_is_named_and_the_game_goes_on
    script = "Sound.new(ARGV[0]).play; p Kagari.const_get(:Internal)::Audio.capture(99).unpack('f*').uniq"
    output, status = run_ruby('-rdxruby', '-e', script, file('a.mid', midi(69)),
                              env: { 'KAGARI_SOUND_FONT' => 'lost.sf2' })

    assert_predicate status, :success?
    assert_match(/warning: .*lost\.sf2.*\n\[0\.0\]/, output)
  end
end
