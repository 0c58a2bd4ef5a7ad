# frozen_string_literal: true

require 'test_helper'

class FontTest < Minitest::Test
  def widths(font, *texts) = texts.map { |text| font.get_width(text) }

  def test_the_size_is_the_height_of_a_line
    [nil, 'ＭＳ 明朝', 'Arial', 'メイリオ', 'Courier New'].product([9, 24, 101]).each do |name, size|
      info = Font.new(size, name).info('A')

      assert_equal size, info.tm_ascent + info.tm_descent, "#{name} at #{size}"
    end
  end

  def test_auto_fitting_makes_the_size_that_of_the_em
    assert_equal 20, Font.new(30, 'メイリオ').get_width('漢')
    assert_equal 30, Font.new(30, 'メイリオ', auto_fitting: true).get_width('漢')
  end

  def test_the_fixed_pitch_families_are_whole_and_half_squares
    ['ＭＳ ゴシック', 'ｍｓ ゴシック', 'ms gothic', 'MS Mincho', 'ＭＳ 明朝'.encode('Windows-31J')].each do |name|
      assert_equal [64, 32, 16, 16, 16], widths(Font.new(32, name), 'あ漢', '。', 'i', 'W', 'ｱ'), name
    end
  end

  def test_the_default_has_the_widths_of_ms_pgothic
    assert_equal [256, 241, 128, 54, 190], widths(Font.new(256), '漢', 'あ', '0', 'i', 'M')
  end

  def test_an_unknown_name_falls_back_to_the_default
    ['', 'No Such Face', 'font.ttf', "\0", ':weight=200'].each do |name|
      font = Font.new(24, name)

      assert_equal [Font.default.name, name], [font.name, font.fontname]
      assert_equal widths(Font.default, 'Start スタート'), widths(font, 'Start スタート')
    end
  end

  def test_a_latin_family_borrows_japanese_glyphs
    font = Font.new(40, 'Arial')

    refute_equal font.info('あ'), font.info('一')
    assert_operator font.info('一').gm_blackbox_x, :>, 4 * font.info('一').gm_blackbox_y
  end

  def test_bold_and_italic_are_imitated
    plain, bold, italic = [{}, { weight: true }, { italic: true }].map do |style|
      Font.new(48, '', style).info('|')
    end

    assert_operator bold.gm_blackbox_x, :>, plain.gm_blackbox_x
    assert_operator italic.gm_blackbox_x, :>, plain.gm_blackbox_x + 5
    assert_equal plain.gm_cellinc_x, italic.gm_cellinc_x
  end

  def test_a_size_past_the_limit_is_named
    assert_match(/2049/, assert_raises(DXRubyError) { Font.new(2049) }.message)
  end

  def test_it_cannot_be_used_disposed_or_uninitialised
    [Font.new(12).tap(&:dispose), Font.allocate].each do |font|
      assert_raises(DXRubyError) { font.get_width('a') }
      assert_raises(DXRubyError) { Image.new(1, 1).draw_font(0, 0, 'a', font) }
    end
    assert_raises(DXRubyError) { Font.default.info('') }
  end

  def test_a_shift_jis_program_gets_names_in_shift_jis
    assert_equal 'Windows-31J', run_ruby('-Ks', '-rdxruby', '-e', 'print Font.default.name.encoding').first
  end

  # The output of a script on a machine that has only the fonts which Fontconfig's rules leave.
  def with_fonts(rules, script)
    windows_lacks 'Fontconfig'
    skip 'a prebuilt gem has fonts of its own' if Internal::Extensions.prebuilt?
    Dir.mktmpdir do |folder|
      config = File.join(folder, 'fonts.conf')
      File.write(config, "<fontconfig><cachedir>#{folder}</cachedir>#{rules}</fontconfig>")
      run_ruby('-rdxruby', '-e', script, env: { 'FONTCONFIG_FILE' => config }).first
    end
  end

  def test_a_machine_with_no_fonts_is_told_what_to_install
    assert_match(/fonts-ipafont-gothic.*DXRubyError/, with_fonts('', 'Font.new(12)'))
  end

  def test_with_no_japanese_font_latin_text_works_and_the_first_kana_warns
    windows_lacks 'Fontconfig'
    latin = Dir.glob('/usr/share/fonts/**/LiberationSans-Regular.ttf').first or skip 'needs Liberation Sans'
    script = 'warn Font.new(32).get_width("00"); Font.default.get_width("\\u3042\\u3044")'

    assert_match(/\A32\nkagari: warning: .*fonts-ipafont-gothic.*\n\z/,
                 with_fonts("<dir>#{File.dirname(latin)}</dir>", script))
  end
end
