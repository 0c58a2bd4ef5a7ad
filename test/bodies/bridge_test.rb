# frozen_string_literal: true

require_relative 'body_helper'

class BridgeTest < Minitest::Test
  include BodyHelper

  def bridge(length, links, width)
    Kagari::Chain.new(at: [64, 32], links:, length: length.fdiv(links), width:).rope(pin: [224, 32])
  end

  def test_it_crosses_taut_and_slack_bridges_from_bank_to_bank_without_leaving_the_floor
    [[160, 12], [166, 12], [180, 6], [172, 30]].product([2, 10], [1.5, 5]) do |(length, links), width, speed|
      scene = empty_scene
      scene.add level(['', '', *['####..........####'] * 6])
      scene.add bridge(length, links, width)
      body = scene.add Kagari::Body.new(block(30, 22), obstacles: [Kagari::TileMap, Kagari::Chain])
      400.times do
        step

        assert_predicate body, :on_floor?, "#{[length, links, width, speed]} at #{place(body)}"
        break if body.walk(speed).x > 240
      end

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
