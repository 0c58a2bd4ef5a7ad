# frozen_string_literal: true

require_relative '../test_helper'
require 'kagari/testing'
require_relative '../../examples/firebird'

class TwinTest < Minitest::Test
  include Kagari::Testing

  BUILD = File.expand_path(ENV.fetch('KAGARI_BUILD_DIR', 'build'), ROOT)
  INPUT = File.join(__dir__, 'playthrough.txt')

  def test_the_game_in_cpp_draws_every_frame_as_its_ruby_twin_does
    skip 'a prebuilt gem has no C++ examples' if Internal::Extensions.prebuilt?
    seen = []
    IO.popen([File.join(BUILD, 'twin_frames'), INPUT], 'rb', chdir: BUILD) do |cpp|
      each_frame do |number, picture|
        assert picture == cpp.read(picture.bytesize), "frame #{number} differs"
        seen << headline unless seen.last == headline
      end

      assert_predicate cpp, :eof?
    end

    assert_predicate Process.last_status, :success?
    assert_equal ['Firebird', Play, 'Paused', Play, 'Paused', 'Firebird', Play, 'The fire burns on'], seen
  end

  private

  def headline = scene.group(Kagari::Label).first&.text || scene.class

  def each_frame
    number = 0
    Dir.mktmpdir do |folder|
      hook = Internal::Hooks.on(:presented) do
        screenshot.save("#{folder}/frame.bmp")
        yield number += 1, File.binread("#{folder}/frame.bmp")
      end
      replay(INPUT, Title)
    ensure
      Internal::Hooks.remove(hook)
    end
  end
end
