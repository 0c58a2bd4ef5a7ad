# frozen_string_literal: true

require_relative '../scenes/scene_helper'

module BodyHelper
  include SceneHelper

  def slab(x, y, width, height) = Sprite.new(x, y, Image.new(width, height, C_BLUE))
  def ground = @ground ||= slab(-1000, 100, 2000, 10)
  def level(text, **options) = Kagari::TileMap.new(text, size: 16, **options)
  def place(body) = [body.x, body.y]

  # A body of 10 by 10 that has come to rest.
  def standing(x = 0, y = 90, obstacles: ground, **options)
    Kagari::Body.new(block(x, y), obstacles:, **options).tap { |body| 2.times { body.update } }
  end

  # The body's y after each of some updates. The block runs before each.
  def play(body, frames)
    Array.new(frames) do |frame|
      yield frame if block_given?
      body.update.y
    end
  end
end
