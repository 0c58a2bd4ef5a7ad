# frozen_string_literal: true

require 'test_helper'
require 'fileutils'

# Makes sound files, and hears what the mixer makes of them.
module Listening
  RATE = 44_100
  DEFAULT_GAIN = 10**(96 * ((230 / 255.0) - 1) / 20)

  def setup
    @folder = Dir.mktmpdir
    @sounds = []
  end

  def teardown
    @sounds.each(&:stop)
    FileUtils.remove_entry(@folder)
  end

  # Stops the sound when the test ends.
  def keep(sound) = sound.tap { @sounds << sound }

  def file(name, bytes) = File.join(@folder, name).tap { |path| File.binwrite(path, bytes) }

  def wav(samples, rate: RATE, channels: 1, bits: 16, format: 1)
    data = samples.pack(bits == 16 ? 's<*' : 'C*')
    frame = channels * bits / 8
    ['RIFF', 36 + data.size, 'WAVEfmt ', 16, format, channels, rate, rate * frame, frame, bits, 'data',
     data.size]
      .pack('a4Va8VvvVVvva4V') + data
  end

  # A steady level of one half.
  def level(seconds) = wav([16_384] * (seconds * RATE))

  def sine(hertz, rate: RATE)
    wav(Array.new(rate) { |i| (16_000 * Math.sin(2 * Math::PI * hertz * i / rate)).round }, rate:)
  end

  # Flute notes of one beat each, at 120 beats a minute.
  def midi(*keys) = midi_of([0, 0xC0, 73], keys.map { |key| [0, 0x90, key, 120, 96, key, 0] })

  # Each event is its delay, at 96 to the beat, and its bytes.
  def midi_of(*events)
    track = [*events.flatten, 0, 0xFF, 0x2F, 0].pack('C*')
    ['MThd', 6, 0, 1, 96, 'MTrk', track.size].pack('a4Nnnna4N') + track
  end

  # The next samples of the left and the right side.
  def listen(seconds)
    TestHelper::Internal::Audio.capture((seconds * RATE).round).unpack('f*').each_slice(2).to_a.transpose
  end

  def left(seconds) = listen(seconds).first

  def loudness(samples) = Math.sqrt(samples.sum { |sample| sample * sample } / samples.size)

  def strength(samples, hertz)
    turn = Complex.polar(1, 2 * Math::PI * hertz / RATE)
    samples.reduce(0) { |sum, sample| (sum * turn) + sample }.abs
  end

  # The strongest MIDI key from A4 (69) to A5, from the middle of a beat.
  def key_in(samples)
    middle = samples[samples.size / 2, 3000]
    (69..81).max_by { |key| strength(middle, 440 * (2**((key - 69) / 12.0))) }
  end
end
