# frozen_string_literal: true

require_relative '../test_helper'

class SpriteExtrasTest < Minitest::Test
  def setup
    @target = RenderTarget.new(8, 1, C_BLACK)
    @sprite = Sprite.new(2, 0, Image.new(2, 1, [255, 200, 100]))
    @sprite.target = @target
  end

  def row = @sprite.draw && pixel_rows(@target).first

  def test_a_tint_multiplies_the_image_and_its_alpha_the_sprites
    @sprite.tint = [255, 0, 128]

    assert_equal [255, 255, 0, 50], row[2]
    @sprite.tint = [128, 255, 255, 255]
    @sprite.alpha = 128

    assert_in_delta 64, row[2][1], 1
  end

  def test_the_tint_starts_white_goes_back_with_nil_and_can_be_tweened
    Kagari::Tween.new(@sprite, tint: [55, 55, 55], frames: 2).update

    assert_equal [255, 155, 155, 155], @sprite.tint
    @sprite.tint = nil

    assert_equal [[255, 255, 255], [255, 255, 200, 100]], [@sprite.tint, row[2]]
    assert_raises(TypeError) { @sprite.tint = :red }
  end

  def test_a_smooth_sprite_is_drawn_between_pixels
    @sprite.x = 2.5

    assert_equal([0, 255, 255, 0], row[1..4].map { _1[1] })
    @sprite.smooth = true

    [0, 128, 255, 128].zip(row[1..4]) { |red, color| assert_in_delta red, color[1], 2 }
  end

  def test_a_games_own_tint_and_smooth_change_nothing
    plain = row
    @sprite.singleton_class.attr_accessor :tint, :smooth
    @sprite.tint, @sprite.smooth, @sprite.x = :poisoned, 3, 2.5

    assert_equal plain, row
  end

  def test_dxruby_alone_has_neither
    output, = run_ruby('-rdxruby', '-e', 'p Sprite.instance_methods.grep(/tint|smooth/)')

    assert_equal "[]\n", output
  end
end
