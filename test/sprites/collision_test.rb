# frozen_string_literal: true

require_relative '../test_helper'

class CollisionTest < Minitest::Test
  IMAGE = Image.new(10, 10)

  # Tells a block of each callback.
  class Reporter < Sprite
    def initialize(x = 0, y = 0, &listener)
      super(x, y, IMAGE)
      @listener = listener
    end

    def shot(other) = @listener&.call(:shot, self, other)
    def hit(other) = @listener&.call(:hit, self, other)
  end

  def test_two_lists_give_the_callbacks_of_testing_every_pair_in_order
    log = []
    shots, targets = [1, 2].map { |seed| crowd(seed) { |*call| log << call } }
    expected = shots.product(targets).select { |a, b| a === b } # rubocop:disable Style/CaseEquality

    assert Sprite.check(shots.each_slice(7).to_a, targets)
    assert_operator expected.size, :>, 200
    assert_equal expected.flat_map { |a, b| [[:shot, a, b], [:hit, b, a]] }, log
  end

  def test_one_list_gives_each_pair_once_in_order
    log = []
    sprites = crowd(3) { |*call| log << call }
    expected = sprites.combination(2).select { |a, b| a === b } # rubocop:disable Style/CaseEquality
    Sprite.check(sprites)

    assert_equal expected.flat_map { |a, b| [[:hit, a, b], [:hit, b, a]] }, log
  end

  def test_callbacks_that_move_sprites_and_empty_the_lists_change_no_pair
    hits = 0
    shots = Array.new(20) { Reporter.new }
    targets = Array.new(20) do
      Reporter.new do
        (shots.slice!(0..) + targets.slice!(0..)).each { _1.x = 999 * _1.object_id }
        GC.start if (hits += 1) == 1
      end
    end
    Sprite.check(shots, targets)

    assert_equal 400, hits
  end

  def test_a_callback_may_check_again
    inner = []
    others = Array.new(30) { Reporter.new }
    targets = Array.new(30) { Reporter.new { |_, own| inner << Sprite.check(others, own, nil, nil) } }
    Sprite.check(Reporter.new, targets)

    assert_equal [true] * 30, inner
  end

  def test_a_raise_or_throw_in_a_callback_reaches_the_caller
    assert_raises(IOError) { Sprite.check(Reporter.new { raise IOError }, Reporter.new) }
    assert_equal 5, catch(:out) { Sprite.check(Reporter.new { throw :out, 5 }, Reporter.new) }
  end

  def test_endless_callbacks_overflow_the_stack_as_any_ruby_does
    pair = Array.new(2) { Reporter.new { Sprite.check(pair) } }

    assert_raises(SystemStackError) { Sprite.check(pair) }
  end

  def test_discard_cancels_the_later_pairs_of_its_receiver
    hit = []
    targets = Array.new(3) { |i| Reporter.new { hit << i } }
    Sprite.check([Reporter.new { :discard }, Reporter.new], targets)

    assert_equal [0, 0, 1, 2], hit
  end

  def test_threads_may_check_at_once
    counts = Array.new(3) do
      Thread.new do
        count = 0
        Sprite.check(crowd(4) { Thread.pass if count += 1 })
        count
      end
    end.map(&:value)

    assert_equal 1, counts.uniq.size
  end

  def test_piles_of_shapes_on_one_spot_are_not_tested_each_against_each
    piles = Array.new(2) { sprite_with(collision: [[0, 0, 5]] * 100_000) }

    refute Sprite.check([piles.first, Reporter.new(99, 99)])
    assert Sprite.check(piles)
  end

  def test_a_sprite_that_cannot_collide_gives_false
    assert_same false, Reporter.new.vanish === Reporter.new # rubocop:disable Style/CaseEquality
  end

  def test_a_circle_ignores_the_scale_without_collision_sync_and_survives_a_negative_one
    [{ collision_sync: false, scale_x: 0.1, scale_y: 0.1 }, { scale_x: -1, scale_y: -1 }].each do |look|
      ball = sprite_with(collision: [5, 5, 5], **look)

      assert_equal([true, false], [9, 11].map { |x| ball.check(sprite_with(x:, collision: [2, 5, 2])).any? })
    end
  end

  def test_a_circle_that_just_touches_a_scaled_box_misses
    box = sprite_with(x: 20, scale_x: 2)

    assert_equal([false, true, true, false],
                 [12, 13, 37.9, 38].map { |x| box.check(sprite_with(x:, collision: [0, 5, 3])).any? })
  end

  def test_the_overlay_is_given_the_outlines_of_what_was_tested
    Internal::Collision.watch = true
    Sprite.check(Reporter.new(1, 2), sprite_with(collision: [0, 0, 4, 0, 0, 4]))

    assert_equal [[[1, 2], [11, 2], [11, 12], [1, 12]], [[0.5, 0.5], [4.5, 0.5], [0.5, 4.5]]],
                 Internal::Collision.take_outlines
    assert_empty Internal::Collision.take_outlines
  ensure
    Internal::Collision.watch = false
  end

  private

  def sprite_with(**attributes)
    Reporter.new.tap { |sprite| attributes.each { |name, value| sprite.public_send("#{name}=", value) } }
  end

  def crowd(seed, &listener)
    random = Random.new(seed)
    shapes = [nil, [3, 3], [5, 5, 9], [0, 0, 300, 2], [0, 0, 20, 3, 4, 18], [[0, 0, 5], [30, 30, 35, 35]], []]
    Array.new(150) do
      Reporter.new(random.rand(-150.0..150.0), random.rand(-150..150), &listener).tap do |sprite|
        sprite.collision = shapes.sample(random:)
        sprite.angle = random.rand(360) if random.rand < 0.3
        sprite.scale_x = random.rand(-3.0..3.0) if random.rand < 0.3
      end
    end
  end
end
