# frozen_string_literal: true

require 'test_helper'

class FontInstallTest < Minitest::Test
  STAIRS = %w[#... ##.. ###. ####].freeze

  # A font of 4x4 bitmaps and no outlines, whose one letter is STAIRS.
  def pixel_font(family)
    <<~BDF
      STARTFONT 2.1
      FONT #{family}
      SIZE 4 72 72
      FONTBOUNDINGBOX 4 4 0 0
      STARTPROPERTIES 6
      FAMILY_NAME "#{family}"
      PIXEL_SIZE 4
      FONT_ASCENT 4
      FONT_DESCENT 0
      CHARSET_REGISTRY "ISO10646"
      CHARSET_ENCODING "1"
      ENDPROPERTIES
      CHARS 1
      STARTCHAR A
      ENCODING 65
      SWIDTH 1000 0
      DWIDTH 4 0
      BBX 4 4 0 0
      BITMAP
      #{STAIRS.map { |row| format('%X0', row.tr('#.', '10').to_i(2)) }.join("\n")}
      ENDCHAR
      ENDFONT
    BDF
  end

  def install(bytes)
    Dir.mktmpdir do |folder|
      File.write(File.join(folder, 'Game.ttf'), bytes)
      Font.install(File.join(folder, 'game.TTF'))
    end
  end

  def picture(font)
    image = Image.new(font.size, font.size).draw_font(0, 0, 'A', font)
    pixel_rows(image).map { |row| row.map { |alpha, *| { 0 => '.', 255 => '#' }.fetch(alpha, '?') }.join }
  end

  def test_only_new_families_are_returned
    assert_equal [['Once'], []], Array.new(2) { install(pixel_font('Once')) }
  end

  def test_a_name_that_was_unknown_is_found_once_it_is_installed
    refute_equal 'Late', Font.new(4, 'Late').name
    install(pixel_font('Late'))

    assert_equal 'Late', Font.new(4, 'late').name
  end

  def test_a_pixel_font_keeps_its_square_pixels_at_any_multiple
    install(pixel_font('Stairs'))

    assert_equal STAIRS, picture(Font.new(4, 'Stairs'))
    assert_equal STAIRS.flat_map { |row| [row.gsub(/./, '\0\0\0')] * 3 }, picture(Font.new(12, 'Stairs'))
  end

  def test_a_bad_file_is_named
    assert_match(/game\.TTF.*not a font/, assert_raises(DXRubyError) { install('words') }.message)
    assert_match(/none\.ttf/, assert_raises(DXRubyError) { Font.install('none.ttf') }.message)
  end
end
