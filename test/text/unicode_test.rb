# frozen_string_literal: true

require 'test_helper'

class UnicodeTest < Minitest::Test
  FONT = Font.new(32)

  def painted(text, font = FONT) = pixel_rows(Image.new(130, 56).draw_font(4, 12, text, font))
  def drawn(text) = pixel_rows(RenderTarget.new(130, 56).draw_font(4, 12, text, FONT))

  # The x and y of each pixel that differs between two texts.
  def difference(first, second, font)
    painted(first, font).flatten(1).zip(painted(second, font).flatten(1))
                        .each_with_index.filter_map { |(a, b), at| at.divmod(130).reverse if a != b }
  end

  def test_decomposed_text_draws_as_composed_text_does
    %w[ゲームパ café Ệằ 한글].each do |text|
      decomposed = text.unicode_normalize(:nfd)

      assert_equal [FONT.get_width(text), FONT.info(text)],
                   [FONT.get_width(decomposed), FONT.info(decomposed)]
      assert_equal [painted(text), drawn(text)], [painted(decomposed), drawn(decomposed)], text
    end
  end

  def test_selectors_joiners_and_format_characters_leave_no_trace
    [0xE0100, 0xFE0F, 0x200D, 0x200C, 0x2060, 0x202A, 0x2066, 0xAD, 0x34F, 0xFEFF, 0xE0067,
     0x1F3FD].each do |code|
      assert_equal painted('葛飾'), painted("葛#{code.chr('UTF-8')}飾"), code.to_s(16)
    end
  end

  def test_a_mark_takes_no_cell_in_any_style
    [FONT, Font.new(32, 'ＭＳ ゴシック', weight: true), Font.new(32, 'Courier New')].each do |font|
      ["あ\u3099x", "あx\u0302\u0323", "\u0301あx", "あ\u20DDx", "あx#{"\u0301" * 500}"].each do |text|
        assert_equal font.get_width('あx'), font.get_width(text), text.dump[0, 30]
      end
    end
  end

  def test_half_width_voicing_marks_are_letters_of_their_own
    assert_equal 32, Font.new(32, 'ＭＳ ゴシック').get_width('ｶﾞ')
  end

  def test_a_mark_with_no_composed_form_is_drawn_over_or_under_its_base
    font = Font.new(32, 'Arial')
    top = 12 + font.info('X').then { _1.tm_ascent - _1.gmpt_glyphorigin_y }
    { "X\u0302" => 0...top, "X\u0323" => (12 + font.info('X').tm_ascent).. }.each do |text, rows|
      across, down = difference('X', text, font).transpose

      assert_in_delta 4 + (font.get_width('X') / 2.0), across.minmax.sum / 2.0, 1.5
      assert_operator rows, :cover?, down.min..down.max
    end
  end

  def test_a_voicing_mark_sits_at_the_top_right_of_any_kana
    across, down = difference('あ', "あ\u3099", FONT).transpose

    assert_operator 24..(9 + FONT.get_width('あ')), :cover?, across.min..across.max
    assert_operator 12..24, :cover?, down.min..down.max
  end

  def test_a_mark_stays_with_its_base_all_along_a_long_line
    line = ->(text) { pixel_rows(RenderTarget.new(200, 32).draw_font(-1900, 0, "i#{text * 100}", FONT)) }

    assert_equal line.call('が'), line.call("か\u3099")
  end

  def test_shift_jis_and_euc_jp_have_the_characters_that_windows_added
    { 'Shift_JIS' => '①髙～'.encode('Windows-31J'), 'EUC-JP' => '①髙～'.encode('eucJP-ms') }.each do |label, text|
      assert_equal painted('①髙～'), painted(text.dup.force_encoding(label)), label
    end
  end

  def test_utf8_under_a_shift_jis_label_that_does_not_fit_is_read_as_utf8
    assert_equal painted('あ'), painted((+'あ').force_encoding('Windows-31J'))
  end

  def test_shift_jis_read_as_utf8_is_refused_wherever_text_is_taken
    text = 'こんにちは'.encode('Windows-31J').force_encoding('UTF-8')
    uses = [-> { painted(text) }, -> { drawn(text) }, -> { FONT.get_width(text) }, -> { FONT.info(text) },
            -> { Window.draw_font_ex(0, 0, text, FONT) }, -> { Font.new(9, text) },
            -> { Window.caption = text }]

    uses.each do |use|
      assert_match(/"\\x82\\xB1.* is not valid UTF-8.*kagari run -E cp932/,
                   assert_raises(DXRubyError, &use).message)
    end
  end

  def test_a_shader_may_have_comments_in_any_encoding
    comment = "// #{'明るく'.encode('Windows-31J').force_encoding('UTF-8')}\n"
    source = 'float4 f() : COLOR { return 1; } technique t { pass p { PixelShader = compile ps_2_0 f(); } }'

    refute_predicate Shader::Core.new(comment + source, {}), :disposed?
  end

  def test_bytes_that_are_text_in_no_encoding_are_refused
    { 'BINARY' => 'UTF-8 or Windows-31J', 'Shift_JIS' => 'Shift_JIS',
      'UTF-16LE' => 'UTF-16LE' }.each do |label, named|
      error = assert_raises(DXRubyError) { FONT.get_width((+"\x82").force_encoding(label)) }

      assert_includes error.message, "\"\\x82\" is not valid #{named}"
    end
  end
end
