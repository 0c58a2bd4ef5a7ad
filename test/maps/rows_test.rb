# frozen_string_literal: true

require_relative 'helper'

class RowsTest < Minitest::Test
  include MapHelper

  def images = @images ||= Image.load_tiles(path('tiles.png'), 4, 2)

  def test_text_alone_makes_plain_blocks_however_it_was_saved
    ["#.\n ##", "\uFEFF#.\r\n ##\r\n", ['#.', ' ##'], "壁．\n　壁壁".encode('Shift_JIS'), "1,0\n0,1,1",
     [[1], [nil, 2, true]]].each do |rows|
      map = TileMap.new(rows)

      assert_equal [96, 64, %w[#.. .##]], [map.width, map.height, solids(map)]
      assert_equal([false, true], [[5, 5], [40, 5]].map { drawn(map)[*_1] == BLACK })
    end
  end

  def test_numbers_are_read_as_spreadsheets_save_them
    ["12,,3\n0,4\n\n \n", "sep=;\r\n12;;3\r\n0;4;", %("12","","3"\n"0","4"), "１２,,3.0\n0\t4"].each do |text|
      assert_equal [[12, nil, 3], [nil, 4, nil]], cells(TileMap.new(text)), text
    end
    assert_refused(/line 2 of the map has "n.a" among/, ArgumentError) { TileMap.new("1,2\n3,n/a") }
  end

  def test_blank_lines_at_the_end_are_no_rows
    assert_equal([1, 2, 3], ["##\n\n \n", "\n##", "##\n\n  "].map { TileMap.new(_1).rows })
  end

  def test_characters_with_no_picture_are_objects
    map = TileMap.new(['P o', '#=o'], tiles: { '#' => images[2], '=' => C_RED }, at: [100, 0])

    assert_equal [[[nil] * 3, ['#', '=', nil]], %w[... ##.]], [cells(map), solids(map)]
    assert_equal([[116, 0], [116, 8]], map.objects('o').map { [_1.x, _1.y] })
    assert_equal [tile_pixels(3), C_RED], [cell_pixels(drawn(map), 0, 1), drawn(map)[9, 9]]
  end

  def test_arrays_of_numbers_draw_as_draw_tile_does
    rows = [[0, 1, nil], [7, -1, 3]]
    map = TileMap.new(rows, tiles: images)

    assert_equal([tile_pixels(1), tile_pixels(8)], [0, 1].map { cell_pixels(drawn(map), 0, _1) })
    assert_equal [%w[.#. #.#], %w[##. ..#]],
                 [solids(map), solids(TileMap.new(rows, tiles: images, solid: 0..3))]
    assert_refused(/no tile 8 among 8/, ArgumentError) { TileMap.new([[8]], tiles: images) }
  end

  def test_images_are_stretched_over_their_cells_and_may_animate
    blinking = [C_BLUE, C_GREEN].map { Image.new(4, 4, _1) }
    map = TileMap.new(['ab'], size: 16, tiles: { 'a' => Image.new(2, 2, C_RED), 'b' => blinking })

    assert_equal([C_RED, C_BLUE], [[15, 15], [16, 0]].map { drawn(map.update)[*_1] })
    5.times { map.update }

    assert_equal C_GREEN, drawn(map)[16, 0]
  end

  def test_slopes_and_shapes
    map = TileMap.new(['/\\_'], size: 10, shapes: { '_' => [[0, 5], [10, 5], [10, 10], [0, 10]] })
    places = [[2, 2], [8, 8], [12, 8], [18, 2], [25, 2], [25, 7]]

    assert_equal([false, true, true, false, false, true], places.map { map.solid?(_1) })
    assert_equal(places.map { map.solid?(_1) }, places.map { drawn(map)[*_1] != BLACK })
  end

  def test_tiles_change_in_play_and_a_copy_is_its_own
    map = TileMap.new(['#.'], tiles: { '#' => images[0], '=' => images[1] })
    copy = map.dup
    map[0, 0] = nil
    map[1, 0] = '='

    assert_equal [['.#'], tile_pixels(2), '='], [solids(map), cell_pixels(drawn(map), 1, 0), map[1, 0]]
    assert_equal [['#.'], nil], [solids(copy), map[5, -1]]
    assert_refused(/no cell 2, 0 in a map of 2x1/, ArgumentError) { map[2, 0] = '#' }
  end

  def test_mistakes_are_named
    assert_refused(/from 1 to 67108864 cells, not 0x0/, ArgumentError) { TileMap.new('') }
    assert_refused(/not 9000x9000/, ArgumentError) { TileMap.new([[0] * 9000] * 9000) }
    assert_refused(/did you mean :tiles/, ArgumentError) { TileMap.new('#', tile: {}) }
    assert_refused(/size of a tile/, ArgumentError) { TileMap.new('#', size: 0) }
    assert_refused(/a tile must be an Image/, TypeError) { TileMap.new('#', tiles: { '#' => 'a.png' }) }
  end
end
