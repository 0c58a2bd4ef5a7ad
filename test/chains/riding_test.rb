# frozen_string_literal: true

require_relative 'chain_helper'

# What a chain looks like on screen beside the things that hold it.
class ChainRidingTest < Minitest::Test
  include ChainHelper

  def setup
    Window.create unless Window.created?
    @hero = Sprite.new(300, 220, Image.new(8, 8, C_RED))
  end

  # The middle of what is drawn in one channel, weighted by its brightness.
  def middle(image, channel, around)
    cells = [*-20..20].product([*-20..20]).map { |x, y| [around.x.floor + x, around.y.floor + y] }
    weights = cells.map { |x, y| image[x, y][channel] }
    Vec[*cells.transpose.map { |axis| axis.zip(weights).sum { |at, weight| at * weight }.fdiv(weights.sum) }]
  end

  def screen(camera, things)
    camera.view { Sprite.draw(things) }
    Window.update
    Dir.mktmpdir do |folder|
      Window.get_screen_shot(path = File.join(folder, 'frame.png'))
      Image.load(path)
    end
  end

  # From the middle of the red to the middle of the green, in screen pixels, after each call of the block.
  def gaps(zoom, things, red, green)
    camera = Kagari::Camera.new.tap { |each| each.zoom = zoom }
    Array.new(4) do
      yield
      image = screen(camera, things)
      middle(image, 2, camera.to_screen(green)) - middle(image, 1, camera.to_screen(red))
    end
  end

  def assert_steady(gaps) = gaps.each { |gap| assert_at gaps.first, gap, 0.1 }

  def test_a_chain_and_its_branches_stay_with_their_sprite_at_any_speed_and_zoom
    [[1, { skin: true }], [3, { image: Image.new(4, 4, C_WHITE) }]].each do |zoom, look|
      trunk = Chain.new(at: @hero, length: [12], visible: false)
      branch = Chain.new(at: trunk.tip, length: [2, 2], width: 4, color: C_GREEN, **look)

      assert_steady(gaps(zoom, [@hero, branch], @hero, branch) do
        @hero.x += 0.3
        @hero.y += 1.4
      end)
    end
  end

  def test_a_planted_foot_is_drawn_still_under_a_body_on_whole_pixels
    hip = Sprite.new(330, 150)
    leg = Chain.new(at: hip, length: [50, 49, 1], angles: [60, 60, -30], width: [0, 0, 4], color: C_GREEN)
    gait = Kagari::Gait.new([leg], ground: 230, stride: 1000)

    assert_steady(gaps(3, [@hero, leg], @hero, leg.tip) { gait.tap { hip.x += 0.3 }.update })
  end

  def test_a_rope_is_drawn_to_the_sprite_that_it_is_pinned_to
    rope = Chain.new(at: [304, 100], length: ([10] * 13) + [0.1], width: ([0] * 13) + [4], color: C_GREEN)
    advance(rope.rope(pin: @hero, friction: 0.5), 50)
    @hero.image = Image.new(8, 8).box_fill(0, 0, 1, 1, C_RED)

    gaps(3, [@hero, rope], @hero, rope.tip) { rope.tap { @hero.x += 0.3 }.update }
      .each { |gap| assert_at [9, 9], gap, 0.6 }
  end

  def test_a_white_image_with_clear_black_around_it_leaves_no_fringe_on_white
    piece = Image.new(24, 12).circle_fill(12, 6, 4, C_WHITE)
    target = RenderTarget.new(90, 90, C_WHITE)
    [{ image: piece }, { image: piece, links: 1 }, { image: piece, snap: true }, { skin: piece }]
      .product([0.4, 2.5]) do |look, scale|
      Chain.new(at: [10.3, 10.6], links: 3, length: 20, angle: 25, bend: 15, scale:, target:, **look).draw

      assert_operator pixel_rows(target).flatten.min, :>=, 250, "#{look.keys} at #{scale}"
    end
  end
end
