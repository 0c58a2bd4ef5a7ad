# frozen_string_literal: true

require_relative 'scene_helper'

class WrapTest < Minitest::Test
  include SceneHelper

  # A full-width character takes two columns of 10 pixels.
  FONT = Font.new(20, 'MS Gothic')

  def lines(text, columns) = Kagari::Label.new(text, font: FONT, wrap: columns * 10).lines.join('|')

  def test_words_break_at_spaces_and_after_hyphens
    assert_equal 'the quick|brown fox', lines('the quick   brown fox', 9)
    assert_equal 'a well-|known|-12 3-4', lines('a well-known -12 3-4', 8)
    assert_equal "go|10\u00A0km", lines("go 10\u00A0km", 6)
  end

  def test_line_ends_and_indents_are_kept
    assert_equal '  a b|c||d', lines("  a b c\r\n\nd\n", 5)
  end

  def test_a_long_word_is_cut_between_whole_letters
    assert_equal 'a|bcde|fg', lines('a bcdefg', 4)
    assert_equal "か\u3099|き", lines("か\u3099き", 1)
  end

  def test_japanese_breaks_between_any_two_characters_but_not_inside_a_latin_word
    assert_equal '篝火が燃え|ている', lines('篝火が燃えている', 10)
    assert_equal 'これは|Kagariで|す', lines('これはKagariです', 8)
    assert_equal '残り|１００秒', lines('残り１００秒', 8)
  end

  def test_no_line_starts_with_a_stop_a_closing_bracket_or_a_small_kana
    '。、」』）！？ーっゃョ々…・｡'.each_char do |mark|
      assert_equal "あい|う#{mark}", lines("あいう#{mark}", 6)
    end
    assert_equal 'あ|い。」', lines('あい。」', 6)
  end

  def test_no_line_ends_with_an_opening_bracket_or_splits_a_dash
    '「『（【￥'.each_char { |mark| assert_equal "あい|#{mark}う", lines("あい#{mark}う", 6) }

    assert_equal 'あい|――う', lines('あい――う', 6)
  end

  def test_any_text_fits_and_loses_only_spaces
    dice = Random.new(1)
    parts = ['a', 'word', ' ', '  ', '-', '篝', '火', '。', '「', '」', 'ー', '　', '1', "e\u0301"]
    300.times do
      text = Array.new(dice.rand(30)) { parts.sample(random: dice) }.join
      width = dice.rand(20..120)
      broken = Kagari::Label.new(text, font: FONT, wrap: width).lines

      assert_equal text.delete(' 　'), broken.join.delete(' 　')
      assert_empty broken.select { FONT.get_width(_1) > width }, text
    end
  end

  def test_a_label_is_drawn_and_measured_as_it_is_broken
    empty_scene
    label = scene.add Kagari::Label.new('HHH HH HHHH', font: FONT, wrap: 65)
    step
    wrapped = pixel_rows(screenshot)

    assert_equal [60, 40], [label.width, label.height]
    label.wrap = nil

    assert_equal 110, label.width
    label.text = "HHH HH\nHHHH"
    step

    assert_equal pixel_rows(screenshot), wrapped
    assert_refused(/wrap must be at least 1/, ArgumentError) { label.wrap = 0 }
  end
end
