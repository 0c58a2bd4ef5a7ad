# frozen_string_literal: true

require_relative '../support/command'

# Whatever goes wrong while a file is being saved, the earlier one stays whole.
class SavingTest < Minitest::Test
  include CommandHelper

  NOISE = <<~RUBY
    Window.resize(64, 64)
    Window.loop { 200.times { Window.draw_pixel(rand(64), rand(64), Array.new(3) { rand(256) }) } }
  RUBY

  # A limit on the size of files makes writing fail part of the way through, as a full disk does.
  def test_running_out_of_room
    windows_lacks 'limit on the size of a file'
    game("trap('XFSZ', 'IGNORE')\n#{NOISE}")
    { '--screenshot' => 'a.png', '--record' => 'a.gif', '--record-input' => 'a.txt' }.each do |flag, name|
      write(name, 'earlier')
      result = kagari('run', 'game.rb', '--headless', '--frames', '50', flag, name, rlimit_fsize: 20)
      assert_refused(/cannot write .*#{name}/, result)
      assert_equal 'earlier', read(name)
    end
    assert_equal %w[a.gif a.png a.txt game.rb], Dir.children(@folder).sort
  end

  def test_being_killed
    game("n = 0; Window.after_call[:end] = -> { Process.kill(:KILL, $$) if (n += 1) == 50 }\n#{NOISE}")
    write('a.gif', 'earlier')
    status = kagari('run', 'game.rb', '--headless', '--record', 'a.gif').status
    assert_nil status unless WINDOWS # There, a process that is killed has a status too.
    assert_equal 'earlier', read('a.gif')
  end
end
