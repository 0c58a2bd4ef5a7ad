# frozen_string_literal: true

require_relative 'encoders'

class DownmixTest < Minitest::Test
  include Encoders

  # The side that each channel of a WAV is heard on, for each speaker mask.
  SIDES = { 0x7 => 'LRB', 0x33 => 'LRLR', 0x37 => 'LRBLR', 0x3F => 'LRBBLR', 0x70F => 'LRBBBLR',
            0x63F => 'LRBBLRLR' }.freeze

  def extensible(samples, channels, mask)
    format = [0xFFFE, channels, RATE, 2 * channels * RATE, 2 * channels, 16, 22, 16, mask,
              '0100000000001000800000aa00389b71'].pack('vvVVvvvvVH*')
    body = ['WAVEfmt ', format.size, format, 'data', 2 * samples.size].pack('a8Va*a4V') + samples.pack('s<*')
    ['RIFF', body.size, body].pack('a4Va*')
  end

  # A tenth of a second of a low hum on each channel in turn.
  def in_turn(channels)
    hum = Array.new(RATE / 10) { |i| (20_000 * Math.sin(2 * Math::PI * 80 * i / RATE)).round }
    Array.new(channels) { |on| hum.map { |sample| Array.new(channels) { _1 == on ? sample : 0 } } }.flatten
  end

  def sides_of(bytes, channels)
    sound(bytes).play
    Array.new(channels) do
      left, right = listen(0.1).map { |side| loudness(side[1500, 1500]) }
      next '-' if [left, right].max < 0.03

      { 1 => 'L', 0 => 'B', -1 => 'R' }.fetch(((left - right) / (left + right) * 4).round <=> 0)
    end.join
  end

  def test_every_channel_of_every_format_is_heard_on_its_side
    SIDES.each do |mask, sides|
      source = extensible(in_turn(sides.size), sides.size, mask)
      files = { wav: source, plain_wav: wav(in_turn(sides.size), channels: sides.size),
                **%i[vorbis opus flac].to_h { [_1, encode(_1, source)] } }

      files.each { |format, bytes| assert_equal sides, sides_of(bytes, sides.size), format }
    end
  end

  def test_a_speaker_mask_overrides_the_usual_order
    source = extensible(in_turn(4), 4, 0x107)

    assert_equal 'LRBB', sides_of(source, 4)
    assert_equal 'LRBB', sides_of(encode(:flac, source, '--channel-map=none'), 4)
  end

  def test_every_channel_at_once_is_no_louder_than_one_side
    sound(wav([16_384] * 600, channels: 6)).play

    assert_in_delta 0.5, left(0.01)[50], 1e-6
  end
end
