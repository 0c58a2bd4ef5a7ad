# frozen_string_literal: true

require_relative '../support/game_folder'

# Kagari's own loaders and savers.
class WindowsPathsTest < Minitest::Test
  include GameFolder

  def picture(name, width)
    Image.new(width, 1).save(path = File.join(@outside, 'new.png'))
    write(name, File.binread(path))
  end

  def width(path) = Image.load(path).width

  def test_asset_paths_as_windows_reads_them
    picture('Data/Hero.PNG', 3)
    write('main.rb', '')
    ['data/hero.png', 'DATA\\Hero.png', '.\\data\\\\hero.png', 'data./hero.png ', 'main.rb/../Data/Hero.PNG',
     'none/../data/hero.png', "#{@folder.upcase}/data/hero.png", Pathname('data/hero.png')].each do |path|
      assert_equal 3, width(path), path
    end
  end

  def test_an_exact_match_wins_and_two_others_are_both_named
    needs_twins
    picture('ab.png', 1)
    picture('AB.png', 2)

    assert_equal [1, 2], [width('ab.png'), width('AB.png')]
    assert_match(/AB\.png or ab\.png/, assert_raises(DXRubyError) { width('Ab.png') }.message)
  end

  def test_folders_that_differ_in_case_are_all_searched
    picture('img/a.png', 1)
    picture('Img/b.png', 2)

    assert_equal [1, 2], [width('IMG/a.png'), width('img/b.png')]
  end

  # The second byte of 表 in Shift_JIS is a backslash.
  def test_shift_jis_in_the_program_or_on_the_disk
    picture('絵/表示.png', 1)
    mixed = ('絵/'.b + '表示.png'.encode('Windows-31J').b).force_encoding('Windows-31J')

    assert_equal [1, 1, 1],
                 [width('絵\\表示.PNG'.encode('Shift_JIS')), width('絵/表示.png'.encode('EUC-JP')), width(mixed)]
    windows_lacks 'names that are not Unicode'
    picture('ソ/表.png'.encode('Windows-31J'), 2)

    assert_equal [2, 2], [width('ソ/表.png'), width('ソ/表.png'.encode('Windows-31J').b)]
  end

  def test_saving_replaces_the_file_that_windows_would
    picture('Shots/a.png', 1)
    Image.new(2, 1).save('shots\\A.png')

    assert_equal [['Shots/a.png'], 2], [disk.keys, width('Shots/a.png')]
  end

  def test_saving_elsewhere_finds_the_folder_and_replaces_no_other_file
    needs_twins
    picture('../Shots/a.png', 1)
    Image.new(2, 1).save('../shots/A.png')

    assert_equal [1, 2], [width('../Shots/a.png'), width('../Shots/A.png')]
  end
end
