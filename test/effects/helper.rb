# frozen_string_literal: true

require 'test_helper'

module EffectsHelper
  Effect = Kagari::Effect
  Obstacle = Kagari::Obstacle

  def world = @world ||= Kagari::World.new

  # Unless told otherwise, particles stand still at the origin for a long time.
  def still(**parameters) = Effect.new(life: 1000, speed: 0, **parameters)

  def burst(count, options = {}, **parameters)
    still(**parameters).burst(count, at: [0, 0], seed: 1, world:, **options)
  end

  def emit(options = {}, **parameters) = still(**parameters).emit(at: [0, 0], seed: 1, world:, **options)

  def xs(emitter) = emitter.positions.map(&:first)
  def ys(emitter) = emitter.positions.map(&:last)
  def radii(emitter) = emitter.positions.map { |x, y| Math.hypot(x, y) }

  def assert_near(expected, actual, delta = 1e-3)
    assert_equal expected.flatten.size, actual.flatten.size, "expected #{expected}, got #{actual}"
    expected.flatten.zip(actual.flatten) do |want, got|
      assert_in_delta want, got, delta, "expected #{expected.first(8)}, got #{actual.first(8)}"
    end
  end

  def picture(size = 40, background = [0, 0, 0])
    target = RenderTarget.new(size, size, background)
    yield target if block_given?
    world.draw(target)
    target.to_image
  end

  # [left, top, right, bottom] of the pixels that are more than half lit.
  def lit_box(image)
    lit = [*0...image.width].product([*0...image.height]).select { |x, y| image[x, y].drop(1).max > 127 }
    lit.transpose.map(&:minmax).transpose.flatten
  end

  def refusal(type = ArgumentError, &) = assert_raises(type, &).message
end
