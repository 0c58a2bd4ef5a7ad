# frozen_string_literal: true

require_relative 'encoders'

# A sound font of the user's own.
class SoundFontTest < Minitest::Test
  include Encoders

  def chunk(name, *parts) = parts.join.then { [name, _1.size, _1, "\0" * (_1.size % 2)].pack('a4Va*a*') }
  def records(name, format, *rows) = chunk(name, *rows.map { _1.pack(format) })

  # One instrument, which plays the sample as it is for key 60. In version 3 the sample is Ogg Vorbis.
  def sound_font(version, sample, length)
    header = ['sample', 0, length, 0, 0, RATE, 60, 0, 0, version == 3 ? 0x11 : 1]
    tables = [records('phdr', 'a20v3x12', ['preset', 0, 0, 0], ['EOP', 0, 0, 1]),
              *zone('p', 41), records('inst', 'a20v', ['instrument', 0], ['EOI', 1]), *zone('i', 53),
              records('shdr', 'a20V5CCvv', header, ['EOS', *[0] * 9])]
    chunk('RIFF', 'sfbk', chunk('LIST', 'INFO', records('ifil', 'vv', [version, 1])),
          chunk('LIST', 'sdta', chunk('smpl', sample.b.ljust((sample.bytesize | 1) + 93, "\0"))),
          chunk('LIST', 'pdta', *tables))
  end

  def zone(level, generator)
    [records("#{level}bag", 'vv', [0, 0], [1, 0]), chunk("#{level}mod", "\0" * 10),
     records("#{level}gen", 'vv', [generator, 0], [0, 0])]
  end

  def test_sf2_and_sf3_play_their_own_samples
    tone = sine(880)
    vorbis = encode(:vorbis, tone)
    piece = file('a.mid', midi_of([0, 0x90, 60, 120, 96, 60, 0]))
    script = 'music = Sound.new(ARGV[0]).play; ' \
             "$stdout.binmode.write(Kagari.const_get(:Internal)::Audio.capture(#{RATE / 4})); music.stop"
    { 'a.sf2' => sound_font(2, tone[44..], RATE), 'a.sf3' => sound_font(3, vorbis, vorbis.size) }
      .each do |name, bytes|
      output, = run_ruby('-rdxruby', '-e', script, piece, env: { 'KAGARI_SOUND_FONT' => file(name, bytes) },
                                                          binmode: true)
      samples = output.unpack('f*').each_slice(2).map(&:first)

      assert_equal RATE / 4, samples.size, output[0, 200]
      assert_equal 81, key_in(samples), name
    end
  end
end
