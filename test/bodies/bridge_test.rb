# frozen_string_literal: true

require_relative 'body_helper'

class BridgeTest < Minitest::Test
  include BodyHelper

  def bridge(length, links, width)
    Kagari::Chain.new(at: [64, 32], links:, length: length.fdiv(links), width:).rope(pin: [224, 32])
  end

  def test_it_crosses_taut_and_slack_bridges_from_bank_to_bank
    [[160, 12], [166, 12], [180, 6], [185, 30]].product([2, 10], [1.5, 5]) do |(length, links), width, speed|
      scene = empty_scene
      scene.add level(['', '', *['####..........####'] * 6])
      scene.add bridge(length, links, width)
      body = scene.add Kagari::Body.new(block(30, 22), obstacles: [Kagari::TileMap, Kagari::Chain])
      frames = 400.times.lazy.take_while { body.walk(speed).x <= 240 }
      in_the_air = frames.count { step.then { !body.on_floor? } }

      assert_operator in_the_air, :<=, length > 180 ? 2 : 0
      assert_equal [true, 22], [body.x > 240, body.y], [length, links, width, speed].inspect
    end
  end

  def test_it_drops_through_a_bridge
    rope = bridge(166, 12, 4)
    body = Kagari::Body.new(block(130, 20), obstacles: rope)
    play(body, 60) { rope.update }

    assert_same rope, body.floor.thing
    assert_operator play(body.drop, 40) { rope.update }.last, :>, 300
  end

  def test_a_rope_that_hangs_down_is_no_floor
    rope = Kagari::Chain.new(at: [5, 0], links: 10, length: 12, angle: 90).rope

    assert_operator play(Kagari::Body.new(block(0, 5), obstacles: rope), 40) { rope.update }.last, :>, 300
  end
end
