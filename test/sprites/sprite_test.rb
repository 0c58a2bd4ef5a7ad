# frozen_string_literal: true

require_relative '../test_helper'

class SpriteTest < Minitest::Test
  def setup
    @image = Image.new(4, 4, C_RED)
  end

  def test_a_copy_has_the_same_attributes
    original = Sprite.new(3, 4, @image)
    original.angle = 30
    copy = original.dup
    original.x = 0

    assert_equal [3, 4, 30, @image], [copy.x, copy.y, copy.angle, copy.image]
  end

  def test_an_attribute_that_is_no_number_is_named
    %w[x y z angle scale_x scale_y alpha].product([nil, '1']) do |name, value|
      sprite = Sprite.new(0, 0, @image)
      sprite.target = RenderTarget.new(4, 4)
      sprite.public_send("#{name}=", value)

      assert_equal "a Sprite's #{name} must be a number, not #{value.inspect}",
                   assert_raises(TypeError) { sprite.draw }.message
    end
  end

  def test_a_sprite_at_no_finite_place_draws_and_hits_nothing
    [Float::NAN, Float::INFINITY, -1e30].each do |x|
      sprite = Sprite.new(x, 0, @image)
      sprite.target = RenderTarget.new(4, 4)
      sprite.draw

      assert_equal [C_DEFAULT], pixel_rows(sprite.target).flatten(1).uniq
      assert_empty sprite.check(Sprite.new(0, 0, @image))
    end
  end

  def test_a_disposed_image_still_collides_but_is_not_drawn
    sprite = Sprite.new(0, 0, Image.new(4, 4).tap(&:dispose))

    assert_operator sprite, :===, Sprite.new(3, 3, @image)
    assert_raises(DXRubyError) { sprite.draw }
  end

  def test_attributes_survive_collection_and_compaction
    sprites = Array.new(50) { |i| Sprite.new(2**(70 + i), 0, Image.new(i + 1, 1)) }
    GC.respond_to?(:compact) ? GC.compact : GC.start

    assert_equal(Array.new(50) { |i| [2**(70 + i), i + 1] }, sprites.map { [_1.x, _1.image.width] })
  end
end
