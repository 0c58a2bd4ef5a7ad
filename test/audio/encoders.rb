# frozen_string_literal: true

require_relative 'listening'
require 'open3'
require_relative '../support/wine' if TestHelper::WINDOWS

# Makes compressed files with each format's reference encoder.
module Encoders
  include Listening

  COMMANDS = {
    mp3: %w[lame --quiet IN OUT], vorbis: %w[oggenc --quiet -o OUT IN], opus: %w[opusenc --quiet IN OUT],
    flac: %w[flac --silent -f -o OUT IN], ogg_flac: %w[flac --silent -f --ogg -o OUT IN]
  }.freeze

  def encode(format, wav, *options)
    program, *arguments = COMMANDS.fetch(format)
    paths = { 'IN' => file('in.wav', wav), 'OUT' => File.join(@folder, 'out') }
    run_encoder(program, *options, *arguments, paths)
    File.binread(paths['OUT'])
  end

  def run_encoder(*words, paths)
    if TestHelper::WINDOWS && Wine.running?
      return assert Wine.run(*words.map { paths.key?(_1) ? Wine.unix_path(paths[_1]) : _1 }), words.join(' ')
    end

    output, status = Open3.capture2e(*words.map { paths.fetch(_1, _1) })
    raise output unless status.success?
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
