# frozen_string_literal: true

require_relative '../test_helper'
require 'chipmunk'

# A space with a floor at y = 100, and balls to drop on it.
module Physics
  def setup
    @space = CP::Space.new
    @space.gravity = vec2(0, 100)
    @floor = @space.add_shape(CP::Shape::Segment.new(CP::StaticBody.new, vec2(-500, 100), vec2(500, 100), 0))
    @floor.collision_type = :floor
  end

  def ball(x = 0, y = 0)
    body = @space.add_body(CP::Body.new(1, CP.moment_for_circle(1, 0, 10, CP::ZERO_VEC_2)))
    body.p = vec2(x, y)
    @space.add_shape(CP::Shape::Circle.new(body, 10)).tap { _1.collision_type = :ball }
  end

  def play(steps = 180) = steps.times { @space.step(1 / 60.0) }

  def assert_near(expected, vector, delta = 1e-6)
    assert vec2(*expected).near?(vector, delta), "expected #{expected}, not #{vector}"
  end
end
