# frozen_string_literal: true

require_relative 'listening'
require_relative '../support/tools'

# Makes compressed files with each format's reference encoder.
module Encoders
  include Listening
  include Tools

  COMMANDS = {
    mp3: %w[lame --quiet in.wav out], vorbis: %w[oggenc --quiet -o out in.wav],
    opus: %w[opusenc --quiet in.wav out], flac: %w[flac --silent -f -o out in.wav],
    ogg_flac: %w[flac --silent -f --ogg -o out in.wav]
  }.freeze

  def encode(format, wav, *options)
    program, *arguments = COMMANDS.fetch(format)
    file('in.wav', wav)
    tool(program, *options, *arguments, chdir: @folder)
    File.binread(File.join(@folder, 'out'))
  end

  # A quarter of a second of each MIDI key.
  def notes(*keys, rate: RATE, channels: 1)
    samples = keys.flat_map do |key|
      step = 2 * Math::PI * 440 * (2**((key - 69) / 12.0)) / rate
      Array.new(rate / 4) { |i| [(12_000 * Math.sin(i * step)).round] * channels }
    end
    wav(samples.flatten, rate:, channels:)
  end

  def sound(bytes) = keep(Sound.load_from_memory(bytes, TYPE_WAV)).set_volume(255)

  # The keys of the next quarters of a second, with nil for silence.
  def quarters(count)
    Array.new(count) { left(0.25).then { |samples| key_in(samples) if loudness(samples[5500, 3000]) > 0.05 } }
  end
end
