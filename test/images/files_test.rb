# frozen_string_literal: true

require 'pathname'
require_relative '../test_helper'
require_relative 'picture_files'

class ImageFilesTest < Minitest::Test
  include PictureFiles

  LOSSLESS = %w[png bmp dds].freeze

  def setup
    @folder = Dir.mktmpdir
    random = Random.new(1)
    @picture = Image.create_from_array(9, 7, Array.new(9 * 7 * 4) { random.rand(256) })
  end

  def teardown = FileUtils.remove_entry(@folder)

  def test_lossless_formats_give_back_every_pixel
    LOSSLESS.each do |extension|
      @picture.save(path("a.#{extension}"))

      assert_equal pixel_rows(@picture), pixel_rows(Image.load(path("a.#{extension}"))), extension
    end
  end

  def test_the_extension_chooses_the_format_unless_one_is_given
    { ['a.JPG'] => "\xFF\xD8", ['a.jpeg'] => "\xFF\xD8", ['a.Bmp'] => 'BM', ['a.dds'] => 'DD',
      ['a.other'] => "\x89P", ['a.png', FORMAT_BMP] => 'BM' }.each do |(name, format), start|
      @picture.save(path(name), format)

      assert_equal start.b, File.binread(path(name), 2), name
    end
  end

  def test_a_file_is_read_by_its_content_whatever_its_name
    Image.new(8, 8, [200, 100, 50]).save(path('photo.png'), FORMAT_JPEG)

    Image.load(Pathname(path('photo.png')))[4, 4].zip([255, 200, 100, 50]) { |a, b| assert_in_delta b, a, 2 }
  end

  def test_png_of_each_kind
    assert_row [[255, 0, 0, 0], [255, 85, 85, 85]], png([2, 1], GREY, 2, [[0b0001_0000]])
    assert_row [[255, 9, 9, 9], [0, 7, 7, 7]], png([2, 1], GREY, 8, [[9, 7]], tRNS: "\0\7")
    assert_row [[40, 9, 9, 9]], png([1, 1], GREY_ALPHA, 8, [[9, 40]])
    assert_row [[255, 1, 2, 3], [0, 4, 5, 6]], png([2, 1], RGB, 8, [[*1..6]], tRNS: "\0\4\0\5\0\6")
    assert_row [[7, 1, 3, 5]], png([1, 1], RGBA, 16, [[1, 1, 3, 3, 5, 5, 7, 7]])
    assert_row [[255, 1, 2, 3], [255, 4, 5, 6]], png([2, 1], RGB, 8, [[*1..3], [*4..6]], interlaced: true)
  end

  def test_png_with_a_palette_and_its_transparency
    colors = [*1..9].pack('C*')

    assert_row [[255, 7, 8, 9], [255, 1, 2, 3]], png([2, 1], PALETTE, 4, [[0x20]], PLTE: colors)
    assert_row [[0, 1, 2, 3], [255, 4, 5, 6]],
               png([2, 1], PALETTE, 1, [[0x40]], PLTE: colors[0, 6], tRNS: "\0")
    assert_row [[9, 1, 2, 3], [99, 4, 5, 6], [255, 7, 8, 9]],
               png([3, 1], PALETTE, 8, [[0, 1, 2]], PLTE: colors, tRNS: [9, 99].pack('C*'))
  end

  def test_gamma_and_a_bad_profile_change_nothing_and_print_nothing
    file = png([1, 1], RGB, 8, [[10, 128, 200]], gAMA: [100_000].pack('N'), iCCP: "name\0\0junk")

    assert_equal(['', ''], capture_subprocess_io { assert_row [[255, 10, 128, 200]], file })
  end

  def test_bmp_from_the_bottom_or_the_top_and_with_a_palette
    rows = [3, 2, 1, 0, 6, 5, 4, 0]

    assert_row [[255, 4, 5, 6]], bmp(1, 2, 24, rows)
    assert_row [[255, 1, 2, 3]], bmp(1, -2, 24, rows)
    assert_row [[255, 4, 5, 6], [255, 1, 2, 3]], bmp(2, 1, 8, [1, 0, 0, 0], rows.pack('C*'))
    assert_row [[255, 1, 2, 3]], bmp(1, 1, 32, [3, 2, 1, 0])
  end

  def test_tga_plain_and_in_runs
    assert_row [[4, 3, 2, 1]], tga(2, 1, 1, [1, 2, 3, 4])
    assert_row [[4, 3, 2, 1]] * 3, tga(10, 3, 1, [0x82, 1, 2, 3, 4])
  end

  def test_compressed_dds
    red_to_blue = [0xF800, 0x001F, 0b11_10_01_00].pack('vvV')
    colors = [[255, 0, 0], [0, 0, 255], [170, 0, 85], [85, 0, 170]]

    assert_row colors.map { [255, *_1] }, dds(4, 4, 'DXT1', red_to_blue)
    assert_row [0, 17, 34, 255].zip(colors).map(&:flatten),
               dds(4, 4, 'DXT3', [0xF210].pack('vx6') + red_to_blue)
    assert_row [210, 70, 190, 90].zip(colors).map(&:flatten),
               dds(4, 4, 'DXT5', [210, 70, 0b111_010_001_000].pack('CCvx4') + red_to_blue)
  end

  def test_a_file_cut_short_anywhere_is_refused_by_name
    [*LOSSLESS, 'jpg'].each do |extension|
      whole = File.binread(path("a.#{extension}").tap { @picture.save(_1) })
      (0...whole.size).step(7) do |length|
        File.binwrite(path('cut.png'), whole[0, length])

        assert_refused(/cut\.png/) { Image.load(path('cut.png')) }
      end
    end
  end

  def test_damage_gives_an_image_or_an_error
    random = Random.new(2)
    outcomes = [*LOSSLESS, 'jpg'].flat_map do |extension|
      whole = File.binread(path("a.#{extension}").tap { @picture.save(_1) })
      Array.new(200) { outcome_of(whole.dup.tap { _1.setbyte(random.rand(_1.size), random.rand(256)) }) }
    end

    assert_equal [DXRubyError, Image], outcomes.uniq.sort_by(&:name)
  end

  def test_a_size_that_a_file_only_claims_is_refused
    [png([99_999, 99_999], RGB, 8, []), bmp(99_999, 99_999, 24, []),
     dds(99_999, 99_999, 'DXT1', '')].each do |file|
      assert_refused(/99999x99999/) { Image.load_from_memory(file) }
    end
    assert_refused(/ends too early/) { Image.load_from_memory(tga(2, 8000, 8000, [0])) }
  end

  def test_a_stage_may_be_longer_than_a_new_image
    assert_equal 12_800, Image.load_from_memory(png([12_800, 2], GREY, 1, [[0] * 1600] * 2)).width
    assert_refused(/12800x2/) { Image.new(12_800, 2) }
  end

  def test_a_jpeg_meant_for_print_is_refused
    @picture.save(path('a.jpg'))
    four_inks = File.binread(path('a.jpg')).tap { _1.setbyte(_1.index("\xFF\xC0".b) + 9, 4) }

    assert_refused(/CMYK/) { Image.load_from_memory(four_inks) }
  end

  def test_what_is_no_image_says_so
    File.write(path('page.png'), '<html>Not Found</html>')

    assert_refused(/page\.png is not a PNG/) { Image.load(path('page.png')) }
    assert_refused(/none\.png/) { Image.load(path('none.png')) }
    assert_refused(/#{@folder}/) { Image.load(@folder) }
  end

  def test_a_tile_or_a_cropped_picture_saves_only_its_own_pixels
    @picture.save(path('a.png'))
    [@picture.slice_tiles(3, 1)[1], Image.load(path('a.png'), 3, 0, 3)].each do |part|
      part.save(path('part.png'))

      assert_equal pixel_rows(@picture.slice(3, 0, 3, 7)), pixel_rows(Image.load(path('part.png')))
    end
  end

  def test_loading_again_gives_new_pixels_and_sees_a_changed_file
    [C_RED, C_BLUE].each_with_index do |color, age|
      Image.new(2, 2, color).save(path('a.png'))
      File.utime(Time.at(age), Time.at(age), path('a.png'))

      4.times do
        assert_equal(color, Image.load(path('a.png')).then do |image|
          image[0, 0].tap do
            image.clear
          end
        end)
      end
    end
  end

  private

  def path(name) = File.join(@folder, name)

  def assert_row(expected, file) = assert_equal(expected, pixel_rows(Image.load_from_memory(file)).first)

  def assert_refused(pattern, &) = assert_match(pattern, assert_raises(DXRubyError, &).message)

  def outcome_of(file)
    Image.load_from_memory(file).class
  rescue DXRubyError => e
    e.class
  end
end
