# frozen_string_literal: true

require_relative '../test_helper'

module ChainHelper
  Chain = Kagari::Chain
  Vec = Kagari::Vec

  def arm(**options) = Chain.new(at: [0, 0], links: 12, length: 22, **options)

  def assert_at(expected, actual, delta = 1e-6)
    assert_operator Kagari.distance(expected, actual), :<=, delta, "#{actual.to_a} should be #{expected.to_a}"
  end

  def assert_angles(expected, chain, delta = 1e-6)
    assert_equal expected.size, chain.size
    expected.zip(chain.angles) { |want, got| assert_in_delta want, got, delta, chain.angles.inspect }
  end

  def assert_refused(error, message, &) = assert_match(message, assert_raises(error, &).message)

  # Pixels that the joint which went farthest moved during the block.
  def farthest_move(chain)
    before = chain.positions
    yield
    before.zip(chain.positions).map { |from, to| Kagari.distance(from, to) }.max
  end

  def advance(thing, frames) = frames.times { thing.update }
end
