# frozen_string_literal: true

require 'objspace'
require_relative '../test_helper'

class MemsizeTest < Minitest::Test
  def test_an_object_reports_the_pixels_that_it_holds
    image = Image.new(256, 256)
    effect = Kagari::Effect.new(image:)

    [image, RenderTarget.new(256, 256), effect, effect.with(speed: 1)].each do |holder|
      assert_operator ObjectSpace.memsize_of(holder), :>=, 256 * 256 * 4, holder.class
    end
  end
end
