# frozen_string_literal: true

require 'test_helper'
require_relative 'font_files'

class FontNamesTest < Minitest::Test
  include FontFiles

  def install(bytes)
    Dir.mktmpdir do |folder|
      File.binwrite(path = File.join(folder, 'a.ttf'), bytes)
      Font.install(path)
    end
  end

  def stem(name, weight = 400) = Font.new(100, name, weight:).info('A').gm_blackbox_x

  # The family and stem for each name and weight, on a machine with only these fonts.
  def on_machine(fonts, requests, install: nil)
    windows_lacks 'Fontconfig' if fonts.any?
    Dir.mktmpdir do |folder|
      Dir.mkdir("#{folder}/fonts")
      fonts.each_with_index { |bytes, i| File.binwrite("#{folder}/fonts/#{i}.ttf", bytes) }
      File.binwrite("#{folder}/game.ttf", install) if install
      File.write(config = "#{folder}/fonts.conf",
                 "<fontconfig><dir>#{folder}/fonts</dir><cachedir>#{folder}/cache</cachedir></fontconfig>")
      script = <<~RUBY
        Font.install('game.ttf') if File.exist?('game.ttf')
        #{requests}.each do |name, weight|
          font = Font.new(100, name, weight:)
          puts [font.name, font.info('A').gm_blackbox_x].join(' ')
        end
      RUBY
      output, = run_ruby('-rdxruby', '-e', script, chdir: folder, env: { 'FONTCONFIG_FILE' => config })
      output.lines(chomp: true)
    end
  end

  def weights_of(family)
    [bar_font({ 1 => "#{family} Heavy", 2 => 'Regular', 16 => family }, stem: 800, weight: 900),
     bar_font({ 1 => family, 2 => 'Regular' }, stem: 100),
     bar_font({ 1 => family, 2 => 'Bold', 4 => "#{family} Bold" }, stem: 500, weight: 700)]
  end

  def test_an_installed_family_is_the_one_that_windows_lists
    assert_equal([['Rail Heavy'], ['Rail'], []], weights_of('Rail').map { install(_1) })
    assert_equal [80, 10, 50, 50], [stem('Rail Heavy'), stem('Rail'), stem('Rail', 1000), stem('Rail Bold')]
    assert_equal 'Rail Heavy', Font.new(10, 'rail heavy').name
  end

  def test_so_is_one_of_the_machine
    assert_equal ['Bar Heavy 80', 'Bar 50', 'Bar 50'],
                 on_machine(weights_of('Bar'), [['Bar Heavy', 400], ['Bar', 1000], ['Bar Bold', 400]])
  end

  def test_the_typographic_family_serves_when_nothing_else_has_its_name
    install(weights_of('Post').first)

    assert_equal 80, stem('Post')
  end

  def test_a_face_answers_in_every_language_and_reports_in_japanese
    names = { 1 => 'Pole', [1, JAPANESE] => 'ポール𠮷', [1, 0x407] => 'Stange', [4, JAPANESE] => 'ポール 標準' }

    assert_equal(['ポール𠮷'], install(bar_font(names, stem: 300)).map { _1.encode('UTF-8') })
    ['Pole', 'STANGE', 'ポール𠮷', 'ポール𠮷'.unicode_normalize(:nfd), 'ポール 標準'.encode('Shift_JIS')].each do |name|
      assert_equal 30, stem(name), name
    end
  end

  def test_a_style_installed_later_is_used
    _, regular, bold = weights_of('Stick')
    install(regular)
    stem('Stick', 700)
    install(bold)

    assert_equal 50, stem('Stick', 700)
  end

  def test_a_character_that_was_missing_comes_from_a_font_installed_later
    font = Font.new(100)
    row = -> { pixel_rows(RenderTarget.new(100, 60).draw_font(0, 0, "\uF6F0", font))[50] }
    row.call
    install(bar_font({ 1 => 'Icons' }, stem: 770, character: "\uF6F0"))

    assert_equal(77, row.call.count { |alpha, *| alpha > 127 })
  end

  def test_the_games_copy_of_a_family_hides_the_machines
    assert_equal ['Bar 30'],
                 on_machine(weights_of('Bar'), [['Bar', 400]],
                            install: bar_font({ 1 => 'Bar' }, stem: 300, weight: 300))
  end

  def test_an_installed_variable_font_gives_its_named_instances
    assert_equal ['Beam'], install(variable_font('Beam'))
    assert_equal([5, 35, 65], [100, 400, 700].map { stem('Beam', _1) })
    assert_equal [5, 65], [stem('Beam Thin'), stem('Beam Bold')]
  end

  def test_so_does_one_of_the_machine
    requests = [['Bar Bold', 400], ['Bar', 100], ['Bar', 400], ['Bar', 700], ['Bar Thin', 400]]

    assert_equal [65, 5, 35, 65, 5].map { "Bar #{_1}" }, on_machine([variable_font('Bar')], requests)
  end

  def test_a_windows_family_spelt_as_windows_does_not_know_it_is_the_default
    ['MS 明朝', 'MS ゴシック', 'ＭＳゴシック', 'ＭＳ　明朝', 'MS P明朝', 'MSGothic', 'TimesNewRoman', 'Arialist'].each do |name|
      font = Font.new(24, name)

      assert_equal [Font.default.name, Font.default.get_width('しりとりi')],
                   [font.name, font.get_width('しりとりi')], name
    end
  end

  def test_it_is_the_default_where_the_real_family_is_installed_too
    fonts = [bar_font({ 1 => 'MS PGothic' }, stem: 200), bar_font({ 1 => 'MS Mincho' }, stem: 400)]

    assert_equal ['MS Mincho 40', 'MS PGothic 20'], on_machine(fonts, [['ms mincho', 400], ['MSMincho', 400]])
  end
end
