# frozen_string_literal: true

require_relative 'listening'
require 'ayame'

class AyameTest < Minitest::Test
  include Listening

  def steady(seconds = 1) = keep(Ayame.new(file('a.wav', level(seconds))).predecode.prefetch)

  def test_the_count_is_of_all_plays_and_zero_is_endless
    sound = steady(0.01).play(2, 0)

    assert_equal(882, left(0.05).count(0.5))
    assert_predicate sound, :finished?
    sound.play(0)

    assert_equal [[0.5], true], [left(0.5).uniq, sound.playing?]
  end

  def test_fades_take_seconds
    sound = steady.play(0, 2)

    assert_in_delta 0.25, left(1).last, 1e-3
    assert_predicate sound, :fading?
    sound.stop(1)

    assert_in_delta 0.125, left(0.5).last, 1e-3
    assert_predicate sound, :playing?
    left(0.5)

    assert_predicate sound, :finished?
  end

  def test_volume_and_pan_are_percentages
    sound = steady.play(1).set_volume(50).set_pan(-50, 0)

    assert_equal [[0.25, 0.125], 50, -50], [listen(0.01).map(&:last), sound.get_volume, sound.get_pan]
  end

  def test_a_pause_keeps_its_place
    sound = keep(Ayame.load_from_memory(wav([4096, 8192, 16_384]))).play(1)
    left(1.0 / RATE)
    sound.pause(0)

    assert_equal [[0], true, true], [left(0.1).uniq, sound.pausing?, sound.playing?]
    sound.resume(0)

    assert_equal [0.25, 0.5, 0], left(3.0 / RATE)
  end

  def test_a_headless_run_keeps_time_in_frames
    script = 'a = Ayame.new(ARGV[0]).play(1); n = 0; Window.loop { a.finished? ? break : n += 1 }; p n'

    assert_equal "30\n", run_ruby('-rdxruby', '-rayame', '-e', script, file('a.wav', level(0.5))).first
  end

  def test_errors_are_its_own
    assert_match(/none\.ogg/, assert_raises(AyameError) { Ayame.new('none.ogg') }.message)
    assert_raises(AyameError) { Ayame.load_from_memory(level(0.01)).dispose.play(1) }
  end
end
