# frozen_string_literal: true

require_relative '../support/game_folder'

# Listing and globbing.
class FoldersTest < Minitest::Test
  include GameFolder

  PICTURES = %w[Image/B.PNG Image/a.png].freeze

  def setup
    needs_twins
    [*PICTURES, 'Image/Boss/[1].Png', 'Sound/a.wav'].each { write(_1) }
  end

  def test_folders_are_listed_in_alphabetical_order
    names = %w[!last a1 A2 b1 b2 B3 c1 c2 c3]
    names.shuffle(random: Random.new(1)).each { |name| write("Stages/#{name}") }

    assert_equal [names],
                 [Dir.children('stages'), Dir.each_child('stages').to_a, Dir.open('stages', &:children),
                  Dir.new('stages').each_child.to_a, Pathname('stages').children(false).map(&:to_s)].uniq
    assert_equal [['.', '..', *names]],
                 [Dir.entries('stages'), Dir.foreach('stages').to_a, Dir.open('stages', &:to_a)].uniq
  end

  def test_patterns_ignore_case
    ['image/*.png', 'IMAGE\\*.png', 'i*/?.png', 'image/[a-b].png', 'image/*.{png,PNG}', 'image/[^c].png',
     '{{x,image},none}/*.png', 'image/{b,a}.png', Pathname('image/*.png')].each do |pattern|
      assert_equal PICTURES, Dir.glob(pattern), pattern
    end
    assert_equal 3, Dir['**/*.png'].size
    assert_equal ['Image/Boss/[1].Png'], Dir['image/boss/\\[1\\].png']
  end

  def test_results_are_written_as_the_pattern_was
    assert_equal ['./Sound/a.wav', "#{@folder}/Sound/a.wav", 'Sound/', 'Image/Boss/'],
                 Dir['./sound/*', "#{@folder}/sound/*", 'sound/', 'image/b*/']
    assert_equal ['Boss/[1].Png'], Dir.glob('boss/*.png', base: 'IMAGE')
    assert_equal %w[image/B.PNG image/a.png], Pathname('image').glob('*.png').map(&:to_s)
    assert_empty Dir['none/*', 'image/none', '']
  end

  def test_a_block_gets_each_path_and_may_stop
    seen = []

    assert_nil Dir.glob('image/*.png') { seen << _1 }
    assert_equal PICTURES, seen
    assert_equal 'a.png', Dir.each_child('image') { break _1 } # rubocop:disable Lint/UnreachableLoop
  end

  def test_names_that_an_archive_left_in_shift_jis
    write('ソ/表.png'.encode('cp932'))

    assert_equal [['ソ/表.png'], ['表.png']], [Dir['ソ/*.PNG'], Dir.children('ソ')]
  end
end
