# frozen_string_literal: true

require 'test_helper'

class DrawTextTest < Minitest::Test
  FONT = Font.new(20)
  BLUE = [255, 0, 0, 255].freeze

  def drawn(background = C_DEFAULT, &) = pixel_rows(RenderTarget.new(64, 48, background).tap(&))
  def painted(background = C_DEFAULT, &) = pixel_rows(Image.new(64, 48, background).tap(&))
  def alphas(rows) = rows.map { |row| row.map(&:first) }

  # The left, top, right and bottom of what is not transparent.
  def ink(rows)
    filled = ->(lines) { lines.each_index.select { |i| lines[i].any?(&:positive?) }.minmax }
    filled.call(alphas(rows).transpose).zip(filled.call(alphas(rows))).flatten
  end

  def assert_alike(expected, actual)
    assert_operator expected.flatten(1).uniq.size, :>, 2, 'nothing was drawn'
    assert_operator expected.flatten.zip(actual.flatten).map { |a, b| (a - b).abs }.max, :<=, 3
  end

  def test_ink_lands_where_info_says
    info = FONT.info('漢')
    left = 7 + info.gmpt_glyphorigin_x
    top = 5 + info.tm_ascent - info.gmpt_glyphorigin_y
    box = [left, top, left + info.gm_blackbox_x - 1, top + info.gm_blackbox_y - 1]

    ink(drawn { |target| target.draw_font(7.9, 5.9, '漢', FONT) }).zip(box) { |a, b| assert_in_delta b, a, 1 }
  end

  def test_the_screen_and_an_image_show_the_same_text
    assert_alike(painted(BLUE) { |image| image.draw_font(3, 9, 'あ A漢', FONT, C_YELLOW) },
                 drawn(BLUE) { |target| target.draw_font(3, 9, 'あ A漢', FONT, color: C_YELLOW) })
  end

  def test_every_encoding_draws_the_same
    text = '表示ｱ①'
    spellings = [*%w[Windows-31J UTF-16LE UTF-32BE CP51932].map do
      text.encode(_1)
    end, text.b, text.encode('CP932').b]
    expected = painted { |image| image.draw_font(0, 0, text, FONT) }

    spellings.each do |spelling|
      assert_equal expected, painted { |image| image.draw_font(0, 0, spelling, FONT) }, spelling.encoding
    end
  end

  def test_a_line_break_of_either_kind_moves_down_by_the_size
    apart = drawn { |target| target.draw_font(2, 1, 'Aあ', FONT).draw_font(2, 21, 'い', FONT) }

    ["Aあ\nい", "Aあ\r\nい\r\n"].each { |text| assert_equal(apart, drawn { _1.draw_font(2, 1, text, FONT) }) }
  end

  def test_the_alpha_of_a_colour_replaces_the_option
    strongest = ->(**options) { alphas(drawn { _1.draw_font(0, 0, '■', FONT, **options) }).flatten.max }

    assert_equal 100, strongest.call(alpha: 100, color: [9, 9, 9])
    assert_equal 200, strongest.call(alpha: 100, color: [200, 9, 9, 9])
  end

  def test_it_turns_about_its_top_left
    left, top, right, bottom = ink(drawn { |target| target.draw_font(0, 0, '漢字', FONT) })

    assert_equal([39 - bottom, left, 39 - top, right], ink(drawn do
      _1.draw_font(40, 0, '漢字', FONT, angle: 90)
    end))
  end

  def test_the_far_end_of_a_very_long_line_is_drawn_in_its_place
    text = "#{'漢' * 50_000}あ"

    assert_equal(drawn { _1.draw_font(0, 0, 'あ', FONT) }, drawn { _1.draw_font(-1_000_000, 0, text, FONT) })
  end

  def test_too_much_text_squeezed_into_view_is_refused
    squeeze = ->(target) { target.draw_font(0, 0, '漢' * 100_000, Font.new(200), scale_x: 1e-6) }

    assert_match(/smaller font/, assert_raises(DXRubyError) { drawn(&squeeze) }.message)
  end

  def test_an_edge_surrounds_the_body_and_a_shadow_repeats_it
    left, top, right, bottom = ink(painted { |image| image.draw_font_ex(9, 9, '■', FONT, aa: false) })
    edged = painted { _1.draw_font_ex(9, 9, '■', FONT, aa: false, edge: true, edge_color: C_RED) }
    shaded = painted { _1.draw_font_ex(9, 9, '■', FONT, aa: false, shadow: true, shadow_x: 5, shadow_y: -3) }

    assert_equal [left - 2, top - 2, right + 2, bottom + 2], ink(edged)
    assert_equal [[255, 0, 0], C_WHITE], [edged[19][left - 1].drop(1), edged[19][left]]
    assert_equal [[left, top - 3, right + 5, bottom], C_BLACK], [ink(shaded), shaded[19][right + 1]]
  end

  def test_draw_font_ex_puts_the_text_in_one_place_on_either
    style = { edge: true, edge_width: 3, shadow: true, shadow_x: -2, color: C_GREEN }

    assert_alike(painted(BLUE) { |image| image.draw_font_ex(8, 8, 'gあ', FONT, style) },
                 drawn(BLUE) { |target| target.draw_font_ex(8, 8, 'gあ', FONT, style) })
  end

  def test_without_antialiasing_a_pixel_is_ink_or_clear
    assert_equal [0, 255], alphas(painted { _1.draw_font_ex(0, 0, 'あS', FONT, aa: false) }).flatten.uniq.sort
  end

  def test_a_huge_edge_is_refused
    error = assert_raises(DXRubyError) do
      Image.new(8, 8).draw_font_ex(0, 0, 'a', FONT, edge: true, edge_width: 999)
    end

    assert_match(/edge_width 999/, error.message)
  end
end
