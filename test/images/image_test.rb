# frozen_string_literal: true

require_relative '../test_helper'

# What the recorded cases leave out, and where Kagari corrects DXRuby.
class ImageTest < Minitest::Test
  HUGE = (2**31) - 1

  def test_a_circle_too_small_for_a_diameter_is_drawn_as_dxruby_draws_it
    assert_equal [[2, 2]], marked(Image.new(4, 4).circle(2, 2, 0, C_RED))
    assert_equal [[1, 1], [2, 1], [1, 2], [2, 2]], marked(Image.new(4, 4).circle(2, 2, 0.3, C_RED))
    assert_empty marked(Image.new(4, 4).circle_fill(2, 2, 0.3, C_RED))
    assert_empty marked(Image.new(4, 4).circle(2, 2, -1, C_RED).circle_fill(2, 2, Float::NAN, C_RED))
  end

  def test_shapes_of_any_size_are_clipped
    assert_equal [[0, 0], [1, 1], [2, 2]], marked(Image.new(3, 3).line(-HUGE, -HUGE, HUGE, HUGE, C_RED))
    assert_equal 9, marked(Image.new(3, 3).circle_fill(0, 0, 1e30, C_RED)).size
    assert_equal 9, marked(Image.new(3, 3).triangle_fill(-HUGE, -9, HUGE, -9, 0, HUGE, C_RED)).size
  end

  def test_a_negative_origin_copies_only_the_area_that_was_asked_for
    source = Image.new(6, 6, C_RED)

    assert_equal [[0, 0]], marked(Image.new(6, 6).copy_rect(-1, -1, source, 0, 0, 2, 2))
    assert_equal [[3, 3]], marked(Image.new(6, 6).draw(2, 2, source, -1, -1, 2, 2))
  end

  def test_compare_is_false_outside
    assert_same false, Image.new(2, 2).compare(2, 0, C_DEFAULT)
  end

  def test_a_tile_is_edited_and_disposed_alone
    tiles = Image.new(4, 4).slice_tiles(2, 2)
    tiles[3].triangle_fill(-9, -9, 30, -9, -9, 30, C_RED)
    tiles[2].dispose

    assert_equal([0, 0, 4], tiles.values_at(0, 1, 3).map { marked(_1).size })
    assert_equal [false, false, true, false], tiles.map(&:disposed?)
  end

  def test_a_copy_has_its_own_pixels
    original = Image.new(2, 2)
    [original.dup, original.slice, original.slice_tiles(1, 1).first].each { _1.fill(C_RED) }

    assert_empty marked(original)
  end

  def test_a_delayed_disposal_waits_for_the_frame
    Window.create
    image = Image.new(2, 2).delayed_dispose.delayed_dispose

    refute_predicate image, :disposed?
    Window.update

    assert_predicate image, :disposed?
  end

  def test_an_image_disposed_while_its_arguments_are_read_raises
    image = Image.new(4, 4)
    spoiler = Object.new
    spoiler.define_singleton_method(:to_int) { image.dispose && 1 }

    assert_equal 'disposed object', assert_raises(DXRubyError) { image.line(0, 0, spoiler, 1, C_RED) }.message
  end

  def test_noise_repeats_along_each_axis_and_below_zero
    value = Image.perlin_noise(1.25, 2.5, 0.75, 4, 5, 6)

    assert_in_delta value, Image.perlin_noise(-2.75, 7.5, 6.75, 4, 5, 6), 1e-12
    refute_in_delta value, Image.perlin_noise(1.25, 2.5, 1.75, 4, 5, 6), 1e-3
  end

  def test_a_seed_of_any_size_counts_by_its_low_bits
    values = [7, 7 + (2**80), 8].map { Image.perlin_seed(_1) || Image.perlin_noise(1.3, 2.4, 0.6) }

    assert_equal values[0], values[1]
    refute_equal values[0], values[2]
  end

  def test_images_that_are_never_disposed_are_collected_in_time
    makers = ['Image.new(640, 480)', 'big.slice_tiles(2, 2)', "Image.load('a.png')"]
    output, = Dir.mktmpdir { |folder| run_ruby('-rdxruby', '-e', <<~RUBY, chdir: folder) }
      big = Image.new(640, 480).save('a.png')
      [#{makers.map { "-> { #{_1} }" }.join(', ')}].each do |make|
        before = GC.count
        200.times { make.call }
        puts GC.count - before
      end
    RUBY

    assert_equal [true] * 3, output.lines.map { Integer(_1) >= 3 }, output
  end

  private

  def marked(image)
    pixel_rows(image).each_with_index.flat_map do |row, y|
      row.each_index.filter_map { |x| [x, y] if row[x].first > 0 }
    end
  end
end
