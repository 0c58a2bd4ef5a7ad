# frozen_string_literal: true

require_relative '../support/command'
require_relative '../support/desktop'

# The programs that Kagari started from draw what DXRuby 1.4.7 drew.
class ReferenceTest < Minitest::Test
  include CommandHelper
  include DesktopHelper

  def test_the_jointed_boss
    [40, 150].each { |count| assert_agrees "arms_#{count}.png", last_frame('arms.rb', count) }
  end

  def test_the_particle_example_on_its_prototype_and_on_native_particles
    frames = ['./particles_prototype.rb', 'kagari/particle_factory'].map do |library|
      last_frame('particles_example.rb', 30, '-r', library, '--input', 'clicks.txt')
    end
    frames.each { |frame| assert_agrees 'particles_30.png', frame }
  end

  def test_a_frame_too_early_does_not_agree
    assert_operator agreement('arms_40.png', last_frame('arms.rb', 39)), :<, 0.98
  end

  def test_in_a_window_a_real_click_throws_sparks
    in_window('particles_example.rb', '-r', 'kagari/particle_factory') do |game|
      assert_eventually(true) do
        desktop.xdotool('mousemove', 300, 300, 'click', 1, 'sleep', 0.1)
        (280..320).any? { |x| desktop.color_at(x, 300) != [0, 0, 0] }
      end
      desktop.xdotool('key', 'alt+F4')
      assert_predicate ending_of(game), :success?
    end
  end

  def test_in_a_window_escape_ends_the_boss
    in_window('arms.rb') do |game|
      desktop.xdotool('key', 'Escape')
      assert_predicate ending_of(game), :success?
    end
  end

  private

  def in_window(program, *flags)
    game(<<~RUBY)
      $stdout.sync = true
      Window.before_call[:ready] = -> { puts 'ready' if Window.active? && Window.before_call.delete(:ready) }
      Dir.chdir #{shared_file('reference').dump}
      load './#{program}'
    RUBY
    start_game(*flags, env: desktop.environment) do |_input, output, game|
      assert_equal "ready\n", output.gets
      yield game
    end
  end

  def last_frame(program, count, *flags)
    result = kagari('run', program, *flags, '--headless', '--frames', count.to_s, '--seed', '1',
                    '--screenshot', path('frame.png'), chdir: shared_file('reference'))
    assert_equal 0, result.status, result.err
    Image.load(path('frame.png'))
  end

  def assert_agrees(name, frame) = assert_operator(agreement(name, frame), :>=, 0.98, name)

  # Of the pixels that are not black in both, the share that differ by at most 8 in every channel.
  def agreement(name, frame)
    recorded = Image.load(shared_file("reference/frames/#{name}"))
    assert_equal [recorded.width, recorded.height], [frame.width, frame.height]
    ours, theirs = [frame, recorded].map { |image| pixel_rows(image).flatten(1) }
    lit = ours.zip(theirs).reject { |pair| pair.all? { |pixel| pixel.drop(1) == [0, 0, 0] } }
    lit.count { |a, b| (1..3).all? { (a[_1] - b[_1]).abs <= 8 } }.fdiv(lit.size)
  end
end
