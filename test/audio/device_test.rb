# frozen_string_literal: true

require_relative 'listening'

class DeviceTest < Minitest::Test
  include Listening

  PLAY_TO_THE_END = 'sound = Ayame.new(ARGV[0]).play(1); sleep 0.01 until sound.finished?'

  def play(script, env)
    run_ruby('-rayame', '-e', script, file('a.wav', level(0.1)), env: { 'KAGARI_HEADLESS' => nil, **env })
  end

  # SDL's disk driver is a device that writes what it is given to a file.
  def test_the_mix_reaches_the_device
    raw = File.join(@folder, 'device.raw')
    play(PLAY_TO_THE_END, 'SDL_AUDIODRIVER' => 'disk', 'SDL_DISKAUDIOFILE' => raw)

    assert_equal 2 * 4410, File.binread(raw).unpack('f*').count(0.5)
  end

  def test_with_no_device_sounds_still_end_and_nothing_is_printed
    output, status = play(PLAY_TO_THE_END, 'SDL_AUDIODRIVER' => 'alsa', 'AUDIODEV' => 'absent')

    assert_equal ['', true], [output, status.success?]
  end

  def test_a_forked_child_can_use_sound_and_exit
    skip 'needs fork' unless Process.respond_to?(:fork)
    script = "#{PLAY_TO_THE_END}; Process.wait(fork { #{PLAY_TO_THE_END} }); exit $?.success?"

    assert_predicate play(script, 'SDL_AUDIODRIVER' => 'dummy').last, :success?
  end
end
