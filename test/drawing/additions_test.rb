# frozen_string_literal: true

require_relative '../test_helper'

# What `require 'kagari'` adds to Window and RenderTarget.
class DrawingAdditionsTest < Minitest::Test
  SQUARE = [[0, 0], [4, 0], [0, 4], [4, 0], [4, 4], [0, 4]].freeze

  def target = @target ||= RenderTarget.new(4, 4, C_BLACK)

  def test_triangles_take_their_texels_from_an_image
    image = Image.new(4, 4, C_RED).box_fill(0, 0, 1, 0, C_BLUE)
    target.draw_triangles(SQUARE.map { |x, y| [x, y, y, x] }, image)

    assert_equal pixel_rows(image).transpose, pixel_rows(target)
  end

  def test_triangles_with_no_image_are_coloured_tinted_and_sorted
    target.draw_triangles(SQUARE.map { [*_1, C_YELLOW] }, tint: C_CYAN, alpha: 51, blend: :add, z: 1)
    target.draw_box_fill(0, 0, 3, 3, C_RED)

    assert_equal [[255, 255, 51, 0]], pixel_rows(target).flatten(1).uniq
  end

  def test_bad_triangles_are_named
    assert_match(/three vertices/, assert_raises(ArgumentError) { target.draw_triangles([[0, 0]]) }.message)
    assert_match(/not \[1\]/, assert_raises(ArgumentError) { target.draw_triangles([[1]] * 3) }.message)
    assert_match(/tint/, assert_raises(ArgumentError) { target.draw_triangles(SQUARE, tnit: C_RED) }.message)
  end

  def test_clips_nest_and_end_with_their_block
    target.clip(1, 0, 9, 9) { target.clip(0, 0, 2, 1) { target.draw_box_fill(0, 0, 3, 3, C_RED) } }
    assert_raises(ZeroDivisionError) { target.clip(0, 0, 0, 0) { 1 / 0 } }
    target.draw_pixel(3, 0, C_BLUE)

    assert_equal [[C_BLACK, C_RED, C_BLACK, C_BLUE], [C_BLACK] * 4], pixel_rows(target).first(2)
  end

  def test_a_host_drives_the_window_one_tick_a_frame
    assert(Window.tick { Window.draw_pixel(0, 0, C_RED) })
    assert_equal C_RED, Internal::Platform.screenshot[0, 0]
    Internal::Platform.inject(:close)
    assert(Window.tick { nil })
    refute(Window.tick { flunk })
  end

  def test_dxruby_alone_has_none_of_these
    code = 'p %i[tick clip draw_triangles] & (Window.methods + RenderTarget.instance_methods)'

    assert_equal "[]\n", run_ruby('-rdxruby', '-e', code).first
  end
end
