# frozen_string_literal: true

require_relative 'listening'

class MidiTest < Minitest::Test
  include Listening

  def piece(*keys) = keep(Sound.new(file("#{keys.join}.mid", midi(*keys))))

  def beats(count) = Array.new(count) { key_in(left(0.5)) }

  def start_of(*events, seconds: 0.4)
    music = Sound.load_from_memory(midi_of(events), TYPE_MIDI).set_volume(255).play
    left(seconds).tap { music.stop }
  end

  HI_HAT = [0, 0xB9, 0, 0, 0, 0xB9, 32, 0, 0, 0xC9, 0, 0, 0x99, 42, 120, 96, 0x99, 42, 0].freeze
  FLUTE = [0, 0xC1, 73, 0, 0x91, 72, 120, 96, 0x91, 72, 0].freeze
  ORGAN = [0, 0xC0, 19, 0, 0xB0, 91, 127, 0, 0x90, 60, 127, 96, 0x90, 60, 0].freeze
  XG_ON = [0, 0xF0, 8, 0x43, 0x10, 0x4C, 0, 0, 0x7E, 0, 0xF7].freeze
  GS_RESET = [0, 0xF0, 10, 0x41, 0x10, 0x42, 0x12, 0x40, 0, 0x7F, 0, 0x41, 0xF7].freeze

  def test_a_piece_gives_the_same_samples_whatever_played_before
    first = start_of(HI_HAT, FLUTE, seconds: 0.9)

    assert_operator loudness(first), :>, 0.005
    [[], XG_ON, GS_RESET, [0, 0xB0, 126, 1], [0, 0xE1, 0, 0]].each do |setup|
      start_of(setup, ORGAN)

      assert_equal first, start_of(HI_HAT, FLUTE, seconds: 0.9), setup
    end
  end

  def test_a_mode_message_concerns_only_its_own_channel
    plain = start_of(FLUTE)

    (124..127).each { |mode| assert_equal plain, start_of([0, 0xB0, mode, 1], FLUTE), mode }
  end

  def test_a_mono_channel_plays_one_note_at_a_time
    chord = [0, 0xC0, 73, 0, 0x90, 69, 120, 0, 0x90, 76, 120, 96, 0xB0, 123, 0]
    mono, poly = [[0, 0xB0, 126, 1], [0, 0xB0, 126, 1, 0, 0xB0, 127, 0]].map do |mode|
      strength(start_of(mode, chord).last(4000), 440)
    end

    assert_operator mono, :<, poly / 5
  end

  def test_a_piece_that_fades_itself_out_is_as_loud_the_second_time
    turns = start_of(FLUTE, [0, 0xB1, 7, 0, 0, 0xC1, 0, 96, 0xB1, 10, 0], seconds: 2).each_slice(RATE)
    first, second = turns.map { loudness(_1) }

    assert_in_epsilon first, second, 0.05
  end

  def test_notes_die_away_across_the_end_of_a_loop
    assert_operator loudness(start_of([96, 0xC0, 19], ORGAN, seconds: 1.05).last(1000)), :>, 0.005
  end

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

  def test_only_midi_has_loop_points_in_ticks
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
