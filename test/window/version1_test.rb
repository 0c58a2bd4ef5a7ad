# frozen_string_literal: true

require_relative '../support/command'

# The stored picture was drawn by a release that knew only version 1. Never draw it again.
class Version1Test < Minitest::Test
  include CommandHelper

  def test_an_input_file_of_version_1_replays_to_the_same_pixels
    FileUtils.cp(Dir[File.join(__dir__, 'version1/*')], @folder)
    play('--input', 'input.txt', '--screenshot', 'replayed.png', '--record-input', 'again.txt')

    assert_equal pixel_rows(Image.load(path('expected.png'))), pixel_rows(Image.load(path('replayed.png')))
    assert_equal "# kagari input 1\n", read('again.txt').lines.first
  end
end
