# frozen_string_literal: true

require_relative '../test_helper'
require 'kagari/testing'

Window.width = 160
Window.height = 120

module SceneHelper
  include Kagari::Testing

  BLACK = [255, 0, 0, 0].freeze

  def log = @log ||= []

  # A subclass of Scene with these hooks, which can use `log`.
  def scene_class(**hooks)
    entries = log
    Class.new(Kagari::Scene) do
      define_method(:log) { entries }
      hooks.each { |name, body| define_method(name, &body) }
    end
  end

  def assert_refused(message, *errors, &) = assert_match(message, assert_raises(*errors, &).message)
  def empty_scene = start(Kagari::Scene)
  def filled(color) = scene_class(setup: -> { self.bgcolor = color })
  def block(x, y, color = C_WHITE) = Sprite.new(x, y, Image.new(10, 10, color))
  def pixel(x, y) = screenshot[x, y]

  # The [left, top, right, bottom] of what is not black.
  def inked_box
    rows = pixel_rows(screenshot).map { |row| row.each_index.reject { |x| row[x] == BLACK } }
    used = rows.each_index.reject { |y| rows[y].empty? }
    [rows.flatten.min, used.first, rows.flatten.max, used.last]
  end
end
