# frozen_string_literal: true

require 'test_helper'

class QueueTest < Minitest::Test
  def setup = @target = RenderTarget.new(4, 1, C_BLACK)

  def row = pixel_rows(@target.update).first

  def test_what_is_queued_stays_alive_until_it_is_drawn
    GC.stress = true
    @target.draw(0, 0, Image.new(1, 1, C_RED))
    @target.draw(1, 0, RenderTarget.new(1, 1, C_GREEN))
    @target.draw_tile(2, 0, [[0]], [Image.new(1, 1, C_BLUE)], 0, 0, 1, 1)
    Sprite.new(3, 0, Image.new(1, 1, C_WHITE)).tap { _1.target = @target }.draw
    GC.start
    GC.stress = false

    assert_equal [C_RED, C_GREEN, C_BLUE, C_WHITE], row
  ensure
    GC.stress = false
  end

  def test_an_image_is_read_when_rendered_even_if_it_was_disposed
    image = Image.new(4, 1, C_RED)
    @target.draw(0, 0, image)
    image.fill(C_BLUE).dispose

    assert_equal [C_BLUE] * 4, row
  end

  def test_a_target_drawn_on_itself_shows_its_earlier_picture
    @target.draw_pixel(0, 0, C_RED).update
    @target.draw(2, 0, @target)

    assert_equal [C_BLACK, C_BLACK, C_RED, C_BLACK], row
  end

  def test_numbers_that_are_not_finite_draw_nothing
    image = Image.new(4, 4, C_RED)
    [Float::NAN, Float::INFINITY].each do |bad|
      @target.draw_ex(bad, 0, image)
      @target.draw_rot(0, 0, image, bad)
      @target.draw_scale(0, 0, image, bad, 1)
      @target.draw_morph(0, 0, bad, 0, 4, 4, 0, bad, image)
    end

    assert_equal [C_BLACK] * 4, row
  end

  def test_huge_shapes_and_maps_cost_only_what_can_be_seen
    far = (2**31) - 1
    @target.draw_circle_fill(0, 0, far, C_RED)
    @target.draw_line(-far, 0, 1, 0, C_BLUE)
    @target.draw_tile(3, 0, [[0]], [Image.new(1, 1, C_WHITE)], 0, 0, far, far)

    assert_equal [C_BLUE, C_BLUE, C_RED, C_WHITE], row
  end

  def test_a_target_may_be_as_long_as_a_scrolling_stage
    stage = RenderTarget.new(4, 32_000).draw_pixel(1, 31_999, C_RED)
    @target.draw(0, -31_999, stage)

    assert_equal [C_BLACK, C_RED, C_BLACK, C_BLACK], row
    assert_match(/9000x9000/, assert_raises(DXRubyError) { RenderTarget.new(9000, 9000) }.message)
  end

  def test_only_sprites_may_draw_before_the_window_is_shown
    image = Image.new(1, 1, C_RED)

    assert_raises(DXRubyError) { Window.draw_ex(0, 0, image) }
    assert_difference_in_queue(1) { Sprite.new(0, 0, image).draw }
  end

  def assert_difference_in_queue(expected)
    before = Internal::Screen.queue_size(nil)
    yield

    assert_equal expected, Internal::Screen.queue_size(nil) - before
  end
end
