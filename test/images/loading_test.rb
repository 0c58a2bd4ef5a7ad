# frozen_string_literal: true

require_relative '../test_helper'

class ImageLoadingTest < Minitest::Test
  def setup = @folder = Dir.mktmpdir
  def teardown = FileUtils.remove_entry(@folder)
  def path(name) = File.join(@folder, name)

  def test_a_file_that_changes_and_keeps_its_size_and_date_is_read_anew
    [C_RED, C_BLUE, C_GREEN, C_RED].each do |color|
      Image.new(2, 2, color).save(path('new.bmp'))
      File.binwrite(path('a.bmp'), File.binread(path('new.bmp')))
      File.utime(0, 0, path('a.bmp'))

      assert_equal [color] * 3, Array.new(3) { Image.load(path('a.bmp'))[0, 0] }
    end
  end

  def test_with_no_x_the_whole_picture_is_loaded
    Image.new(20, 30).save(path('a.png'))

    [[nil, nil, 5, 6], [nil, 10], [nil, 'a', 99, 0]].each do |part|
      assert_equal([20, 30], Image.load(path('a.png'), *part).then { [_1.width, _1.height] })
    end
  end

  def test_a_part_holds_only_its_own_pixels
    Image.new(512, 512).save(path('a.png'))

    assert_operator reported { Array.new(10) { Image.load(path('a.png'), _1, 0, 8, 8) } }, :<, 100_000
  end

  def test_a_sheet_counts_once_and_until_its_last_tile_goes
    sheet = Image.new(512, 512)
    bytes = 512 * 512 * 4

    assert_in_delta bytes, reported { sheet.slice_tiles(4, 4) }, bytes / 8
    assert_in_delta bytes, reported { sheet.slice_tiles(4, 4).tap { _1.drop(1).each(&:dispose) } }, bytes / 8
    assert_in_delta 0, reported { sheet.slice_tiles(4, 4).each(&:dispose) }, bytes / 8
  end

  def test_a_copy_of_any_kind_is_counted
    sheet = Image.new(512, 512)
    target = RenderTarget.new(512, 512)
    copies = [-> { sheet.dup }, -> { sheet.slice }, -> { sheet.flush(C_RED) }, -> { target.to_image },
              -> { sheet.slice_tiles(2, 2, false) }]

    copies.each { |copy| assert_operator reported(&copy), :>=, 512 * 512 * 4 }
  end
end
