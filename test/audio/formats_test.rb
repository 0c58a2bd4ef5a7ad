# frozen_string_literal: true

require_relative 'encoders'
require 'kagari'

class FormatsTest < Minitest::Test
  include Encoders

  NOISE = Random.new(1).bytes(100_000)
  ID3V1 = 'TAG'.ljust(128).b
  ID3V2 = ['ID3', 3, 0, 0, *[21, 14, 7, 0].map { (NOISE.size >> _1) & 127 }].pack('a3C*') + NOISE
  APE = NOISE + ['APETAGEX', 2000, NOISE.size + 32, 1, 0].pack('a8V4x8')

  def assert_plays(keys, bytes, message = nil, delta: 0.001)
    music = sound(bytes).play

    assert_in_delta keys.size / 4.0, music.duration, delta, message
    assert_equal [*keys, nil], quarters(keys.size + 1), message
    music.position = (keys.size - 1) / 4.0
    music.play

    assert_equal [keys.last], quarters(1), message
    music.stop
  end

  Encoders::COMMANDS.each_key do |format|
    define_method("test_#{format}_plays_whole_whatever_tags_are_around_it") do
      bytes = encode(format, notes(69, 72, 76))
      { plain: bytes, id3v1: bytes + ID3V1, id3v2: ID3V2 + bytes, ape: bytes + APE + ID3V1,
        zeros_before: ("\0" * 70_000).b + bytes, zeros_after: bytes + ("\0" * 70_000) }.each do |name, tagged|
        assert_plays [69, 72, 76], tagged, name
      end
    end

    define_method("test_#{format}_that_is_cut_short_or_damaged_plays_what_it_has") do
      bytes = encode(format, notes(*[69, 72, 76, 81] * 5))
      spoiled = bytes.dup.tap { _1[bytes.size / 2, 50] = NOISE[0, 50] }
      [bytes[0, bytes.size * 3 / 4], spoiled].each do |damaged|
        music = sound(damaged).play

        assert_equal [69, 72], quarters(2)
        TestHelper::Internal::Audio.capture(5 * RATE)

        refute_predicate music, :playing?
      end
    end
  end

  def test_an_mp3_of_varying_bit_rate_needs_no_length_header
    loud = wav(NOISE[0, 22_050].unpack('s<*') + notes(69, 72, 76)[44..].unpack('s<*'))
    music = sound(encode(:mp3, loud, '-V', '2', '-t')).play

    assert_in_delta 1, music.duration, 0.06
    assert_equal [69, 72, 76], quarters(4).drop(1)
  end

  def test_mp3_files_joined_end_to_end_may_differ_in_rate_and_channels
    [{}, { channels: 2 }, { rate: 22_050 }, { rate: 48_000, channels: 2 }].each do |second|
      bytes = encode(:mp3, notes(69, 69)) + ID3V1 + ID3V2 + encode(:mp3, notes(76, 76, 76, **second))
      music = sound(bytes).play

      assert_in_delta 1.25, music.duration, 0.12, second
      assert_equal [69, 69, 76, 76, 76], quarters(5), second
      music.stop
    end
  end

  def test_an_mp3_may_be_tiny_or_of_a_free_bit_rate
    assert_in_delta 0.01, sound(encode(:mp3, level(0.01)) + ID3V1).duration
    assert_plays [69, 76], encode(:mp3, notes(69, 76), '--freeformat', '-b', '150')
  end

  def test_an_mp3_inside_a_wav
    data = encode(:mp3, notes(69, 76))
    format = [0x55, 1, RATE, 8000, 1, 0, 12, 1, 2, 208, 1, 0].pack('vvVVvvvvVvvv')
    body = ['WAVEfmt ', format.size, format, 'data', data.size, data].pack('a8Va*a4Va*')

    assert_plays [69, 76], ['RIFF', body.size, body].pack('a4Va*')
  end

  def test_the_links_of_an_ogg_chain_may_differ_in_everything_or_nothing
    first = encode(:vorbis, notes(69))

    assert_plays [69, 69], first + first
    assert_plays [69, 72, 74, 76], first + encode(:vorbis, notes(72, rate: 22_048, channels: 2)) +
                                   encode(:opus, notes(74)) + encode(:ogg_flac, notes(76))
  end

  def test_a_flac_need_not_state_its_length
    bytes = encode(:flac, notes(69, 72, 76), '--no-seektable').tap { _1[22, 4] = "\0\0\0\0" }

    assert_plays [69, 72, 76], bytes
    assert_plays [69, 72, 76], bytes + ID3V1
  end

  def test_a_wav_may_have_a_tag_or_an_unknown_length
    assert_plays [69, 76], notes(69, 76) + ID3V1
    assert_plays [69, 76], ['ID3', 3, 100, notes(69, 76)].pack('a3Cx5Cx100a*'), delta: 0.002
    assert_plays([69, 76], notes(69, 76).tap { _1[4, 4] = _1[40, 4] = "\xFF".b * 4 })
  end

  def test_other_data_is_not_taken_for_mp3
    picture = File.binread(File.join(__dir__, '../../docs/images/showcase.gif'))
    [NOISE * 20, "\0" * 100_000, "\xFF" * 100_000, notes(69, 76)[44..], picture].each do |bytes|
      assert_match(/not WAV, Ogg, MP3/, assert_raises(DXRubyError) { sound(bytes) }.message)
    end
  end
end
