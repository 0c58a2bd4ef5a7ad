# frozen_string_literal: true

require_relative '../test_helper'
require_relative 'picture_files'

# Each format loads as a viewer shows it.
class ImageFormatsTest < Minitest::Test
  include PictureFiles

  FAINT = [64, 255, 128, 3].freeze
  # One pixel, FAINT, without loss.
  WEBP = 'UklGRiIAAABXRUJQVlA4TBUAAAAvAAAAEAdQwP4rBBAABU2BYkRE/wMA'.unpack1('m')
  # Two pixels as libtiff compresses them, by the number of the compression.
  TIFF_STRIPS = {
    5 => '80320c832008080701', 8 => '789c010600f9ffc86432010203077c0165', 32_773 => '05c86432010203',
    34_887 => '4c657263322004000000b970005601000000020000000300000002000000080000005300000001000000000000' \
              '000000e03f000000000000f03f000000000000694000000000010203c8643201c86432010203',
    34_925 => 'fd377a585a000000ff12d94102010301002101167920c4ee010005c89ccecf010100000000011606c9a57dd506' \
              '729e7a010000000000595a',
    50_000 => '28b52ffd0060310000c86432010203',
    50_001 => '5249464626000000574542505650384c190000002f010000000f7001b13d26c8b60d6d3bd0e73fd80f19d1ff0000'
  }.freeze
  # Where the corners of a stored picture are shown under each Orientation.
  ORIENTED = [[[0, 1], [2, 3]], [[1, 0], [3, 2]], [[3, 2], [1, 0]], [[2, 3], [0, 1]],
              [[0, 2], [1, 3]], [[2, 0], [3, 1]], [[3, 1], [2, 0]], [[1, 3], [0, 2]]].freeze

  def rows(file) = pixel_rows(Image.load_from_memory(file))

  def test_an_icon_or_cursor_keeps_its_alpha
    [ICON, CURSOR].each { assert_equal [[FAINT]], rows(icon(_1, icon_bitmap(1, 32, FAINT.reverse, 0))) }
    assert_equal [[FAINT]], rows(icon(CURSOR, png([1, 1], RGBA, 8, [FAINT.rotate])))
  end

  def test_an_icon_without_alpha_uses_its_mask
    palette = [3, 2, 1, 0, 6, 5, 4, 0]
    { 32 => [palette], 24 => [[3, 2, 1, 6, 5, 4]], 8 => [[0, 1], palette], 4 => [[0x01], palette],
      1 => [[0x40], palette] }.each do |depth, (pixels, colors)|
      assert_equal [[[255, 1, 2, 3], [0, 4, 5, 6]]],
                   rows(icon(ICON, icon_bitmap(2, depth, pixels, 0x40, colors.to_a))), depth
    end
  end

  def test_the_widest_and_then_deepest_picture_of_an_icon_is_taken
    pictures = [icon_bitmap(1, 32, [9] * 4, 0), icon_bitmap(2, 32, FAINT.reverse * 2, 0),
                icon_bitmap(2, 24, [9] * 6, 0)]

    assert_equal [[FAINT] * 2], rows(icon(ICON, *pictures))
  end

  def test_tiff_alpha_is_straight_however_it_was_stored
    assert_equal [[FAINT]], rows(tiff(1, 1, 4, FAINT.rotate, 338 => 2))
    assert_equal [[[51, 255, 100, 0]]], rows(tiff(1, 1, 4, [51, 20, 0, 51], 338 => 1))
    assert_equal [[[64, 200, 200, 200]]], rows(tiff(1, 1, 2, [200, 64], 338 => 2))
  end

  def test_a_tiff_may_be_compressed
    TIFF_STRIPS.each do |compression, strip|
      # Homebrew's libtiff has no LERC or WebP.
      next if RUBY_PLATFORM.include?('darwin') && [34_887, 50_001].include?(compression)
      # Nor has the browser's, or LZMA or Zstandard: every player would download them.
      next if RUBY_PLATFORM.include?('wasm') && [34_887, 34_925, 50_000, 50_001].include?(compression)

      assert_equal [[[255, 200, 100, 50], [255, 1, 2, 3]]],
                   rows(tiff(2, 1, 3, [strip].pack('H*').bytes, 259 => compression)), compression
    end
  end

  def test_a_tiff_is_turned_upright_and_prints_nothing
    output = capture_subprocess_io do
      ORIENTED.each.with_index(1) do |corners, orientation|
        file = tiff(2, 2, 1, [0, 1, 2, 3], 274 => orientation, 60_000 => 1)

        assert_equal(corners, rows(file).map { _1.map(&:last) })
      end
    end

    assert_equal ['', ''], output
  end

  def test_a_photograph_is_turned_upright
    photo = Dir.mktmpdir do |folder|
      Image.new(32, 16, C_BLACK).box_fill(0, 0, 15, 15, C_WHITE).save("#{folder}/a.jpg")
      File.binread("#{folder}/a.jpg")
    end
    exif = ["Exif\0\0MM\0*", 8, 1, 274, 3, 1, 6].pack('a*NnnnNnx6')
    image = Image.load_from_memory(photo.insert(2, [0xFFE1, exif.size + 2, exif].pack('nna*')))

    assert_equal [16, 32, C_WHITE, C_BLACK], [image.width, image.height, image[8, 4], image[8, 28]]
  end

  def test_a_gifs_frame_lies_on_its_canvas
    clear = [0, 0, 0, 0]

    assert_equal [[clear] * 3, [clear, C_RED, clear]], rows(gif([3, 2], [1, 1]))
    assert_equal [[clear, C_RED]], rows(gif([0, 0], [1, 0]))
  end

  def test_webp_keeps_its_alpha
    assert_equal [[FAINT]], rows(WEBP)
  end

  def test_a_tga_whose_fourth_byte_is_unused_is_opaque
    assert_equal [[[255, 3, 2, 1]]], rows(tga(2, 1, 1, [1, 2, 3, 0], flags: 0))
    assert_equal [[[4, 3, 2, 1]]], rows(tga(2, 1, 1, [1, 2, 3, 4], flags: 0))
    assert_equal [[[0, 3, 2, 1]]], rows(tga(2, 1, 1, [1, 2, 3, 0]))
  end

  def test_tga_of_sixteen_bits
    assert_equal [[C_RED, [0, 0, 0, 255]]], rows(tga(2, 2, 1, [0, 0xFC, 0x1F, 0], depth: 16, flags: 1))
    assert_equal [[C_RED, C_BLUE]], rows(tga(2, 2, 1, [0, 0xFC, 0x1F, 0], depth: 16, flags: 0))
    assert_equal [[[64, 9, 9, 9]]], rows(tga(3, 1, 1, [9, 64], depth: 16))
  end

  def test_tga_from_each_corner_with_a_run_across_rows
    { 0x20 => [[1, 1], [1, 2]], 0x30 => [[1, 1], [2, 1]], 0 => [[1, 2], [1, 1]],
      0x10 => [[2, 1], [1, 1]] }.each do |flags, shades|
      assert_equal(shades, rows(tga(11, 2, 2, [0x82, 1, 0, 2], depth: 8, flags:)).map { _1.map(&:last) })
    end
  end

  def test_a_tgas_palette_has_alpha_and_may_start_late
    assert_equal [[FAINT]], rows([1, 1, 5, 1, 32, 1, 1, 8, 8, *FAINT.reverse, 5].pack('xCCvvCx4vvC*'))
  end

  def test_premultiplied_dds
    assert_equal [136, 248, 0, 0], rows(dds(4, 4, 'DXT2', [8, 0x8000, 0, 0].pack('vx6vvV')))[0][0]
  end

  def test_a_file_cut_short_is_refused
    [icon(ICON, icon_bitmap(2, 24, [9] * 6, 0)), tga(10, 3, 1, [2, *1..12]), WEBP,
     tiff(2, 2, 1, [0] * 4)].each do |file|
      (0...file.size).each { |size| assert_raises(DXRubyError) { Image.load_from_memory(file[0, size]) } }
    end
  end

  def test_damage_gives_an_image_or_an_error
    random = Random.new(3)
    files = [icon(CURSOR, icon_bitmap(2, 4, [1], 0, [0] * 8)), tga(10, 3, 1, [2, *1..12]),
             tiff(2, 2, 4, [9] * 16, 338 => 2)]
    outcomes = (files * 200).map do |file|
      Image.load_from_memory(file.dup.tap { _1.setbyte(random.rand(_1.size), random.rand(256)) }).class
    rescue DXRubyError => e
      e.class
    end

    assert_equal [DXRubyError, Image], outcomes.uniq.sort_by(&:name)
  end
end
