# frozen_string_literal: true

require_relative 'helper'

# Tile maps as people type and save them.
class TileTextTest < Minitest::Test
  include EffectsHelper

  CELLS = [[false, true, false], [false] * 3, [true, false, true]].freeze
  TEXT = ".#.\n\n#.#\n"

  def cells(map, **options)
    tiles = Obstacle.tiles(map, size: 8, **options)
    Array.new(3) { |row| Array.new(3) { tiles[_1, row] } }.tap { refute tiles[3, 0] }
  end

  def test_line_ends_marks_and_encodings_change_nothing
    marked = "\uFEFF#{TEXT.gsub("\n", "\r\n")}"
    [TEXT, marked, TEXT.tr("\n", "\r"), marked.b, marked.encode('UTF-16LE').b, marked.encode('UTF-16BE'),
     marked.dup.force_encoding('Windows-31J'), marked.lines, marked.lines.map(&:chars),
     TEXT.gsub("\n", " \t\n")].each { assert_equal CELLS, cells(_1), _1.inspect }
  end

  def test_full_width_characters_are_one_cell_each
    wide = "\u3000■．\n\n■０■\n"
    japanese = wide.encode('Windows-31J')
    [wide, wide.b, japanese, japanese.b, japanese.dup.force_encoding('UTF-8')].each do |text|
      assert_equal [CELLS] * 2, [cells(text), cells(text, solid: '■')]
    end
  end

  def test_digits_and_lists_of_numbers_count_as_numbers
    assert_equal CELLS, cells("010\n000\n201\n")
    assert_equal CELLS, cells("121\n011\n302\n", solid: 2..3)
    assert_equal CELLS, cells("0, 12, 0,\r\n,,\r\n \r\n7,0,1\r\n")
    assert_equal CELLS, cells("-1\t0\t-1\n\t\t\n\n7\t-1\t10", solid: 0..)
    assert_equal CELLS, cells([%w[0 1 0], [], %W[1 0 1\n]])
  end

  def test_text_in_no_known_encoding_is_refused
    assert_match(/neither UTF-8 nor Shift_JIS/, refusal { Obstacle.tiles("#\x81".b, size: 8) })
  end
end
