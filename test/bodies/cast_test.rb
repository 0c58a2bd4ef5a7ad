# frozen_string_literal: true

require_relative 'body_helper'

class CastTest < Minitest::Test
  include BodyHelper

  def test_a_ray_meets_the_nearest_thing
    near = slab(30, 0, 5, 50)
    contact = Kagari.cast([0, 20], [1e12, 20], [slab(60, 0, 5, 50), near])

    assert_same near, contact.thing
    assert_equal [[30, 20], [-1, 0], 30], [contact.point.to_a, contact.normal.to_a, contact.distance]
    assert_nil Kagari.cast([0, 20], [29.9, 20], near)
  end

  def test_a_circle_a_box_and_a_sprite_stop_where_they_touch
    diamond = block(0, 0).tap { _1.angle = 45 }
    fall = Kagari.cast(diamond, [5, 200], [diamond, ground], shape: diamond)

    assert_equal [0, 94], Kagari.cast([0, 0], [0, 200], ground, radius: 6).position.to_a
    assert_equal [0, 90], Kagari.cast([0, 0], [0, 200], ground, shape: [4, 20]).position.to_a
    assert_in_delta 95 - Math.sqrt(50), fall.distance, 1e-4
  end

  def test_a_chain_tells_which_link_from_either_side
    chain = Kagari::Chain.new(at: [0, 50], links: 5, length: 20, width: 6)
    contacts = [0, 100].map { |y| Kagari.cast([50, y], [50, 100 - y], chain) }

    assert_equal([[2, 47], [2, 53]], contacts.map { [_1.link, _1.y] })
  end

  def test_a_sprite_sees_past_itself_as_far_as_another
    guard, hero = [0, 80].map { block(_1, 0) }

    assert_same hero, Kagari.cast(guard, hero, [guard, hero, ground]).thing
  end

  def test_what_starts_inside_meets_at_once_but_what_starts_on_a_surface_may_leave
    assert_equal 0, Kagari.cast([0, 105], [0, 0], ground).distance
    assert_nil Kagari.cast([0, 100], [0, 0], ground)
    assert_equal [0, -1], Kagari.cast([0, 100], [0, 101], ground).normal.to_a
  end

  def test_obstacles_are_met_as_they_are_shaped
    things = [Kagari::Obstacle.circle(50, 0, 10), Kagari::Obstacle.line(-9, 30, 99, 30),
              Kagari::Obstacle.box(-20, -5, -9, 5)]

    assert_equal([40, 30, 9], [[99, 0], [0, 99], [-99, 0]].map { Kagari.cast([0, 0], _1, things).distance })
  end

  def test_a_body_casts_its_own_shape_and_stays
    body = standing(obstacles: [ground, slab(30, 0, 5, 100)])

    assert_equal [20, 90], body.cast(50, 0).position.to_a
    assert_nil body.cast(-50, 0)
    assert_equal [0, 90], place(body)
  end

  def test_a_mistake_is_named
    assert_refused(/radius must be/, ArgumentError) { Kagari.cast([0, 0], [1, 1], ground, radius: -1) }
    assert_refused(/to must be finite/, ArgumentError) { Kagari.cast([0, 0], [Float::NAN, 1], ground) }
    assert_refused(/not both/, ArgumentError) { Kagari.cast([0, 0], [1, 1], radius: 1, shape: [1, 1]) }
  end
end
