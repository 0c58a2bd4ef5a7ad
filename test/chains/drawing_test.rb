# frozen_string_literal: true

require_relative 'chain_helper'

class ChainDrawingTest < Minitest::Test
  include ChainHelper

  CLEAR = [0, 0, 0, 0].freeze

  def setup
    @target = RenderTarget.new(200, 200)
  end

  def picture(*chains)
    chains.each { |chain| chain.target = @target }
    Sprite.draw(chains)
    @target.to_image
  end

  def short_arm(**options) = Chain.new(at: [20, 100], links: 4, length: 30, **options)
  def bar(color) = Image.new(30, 10, color)
  def under(image, point) = image[*point.to_a.map(&:floor)]

  def test_pieces_stay_joined_at_any_angle
    looks = [{}, { skin: true }, { image: Image.new(40, 10, C_RED) }, { skin: bar(C_RED) }]
    looks.product([0, 25, -60, 90]) do |look, bend|
      chain = short_arm(at: [70.3, 100.6], links: 3, bend:, **look)
      image = picture(chain)
      chain.joints[1..2].product([*0..7]) do |joint, way|
        around = joint.position + Vec.polar(way * 45, 2)

        assert_operator under(image, around)[0], :>, 150, "#{look.keys} at #{bend} has a gap at #{around}"
      end
    end
  end

  def test_a_short_image_is_stretched_from_joint_to_joint
    image = picture(short_arm(image: Image.new(12, 10, C_RED)))

    assert((21..138).all? { |x| image[x, 100][0] > 150 })
  end

  def test_each_link_has_its_own_image_scale_and_colour
    image = picture(short_arm(links: [{ image: bar(C_RED) }, { scale: 2 }, { color: C_BLUE }],
                              image: bar(C_WHITE)))

    assert_equal [C_RED, C_WHITE, C_BLUE], [image[25, 100], image[65, 108], image[105, 100]]
    assert_equal CLEAR, image[25, 108]
  end

  def test_the_pivot_sits_on_the_joint
    piece = bar(C_RED).box_fill(4, 0, 7, 3, C_BLUE)

    assert_equal C_BLUE, picture(short_arm(links: 1, angle: 90, image: piece, pivot: [6, 2]))[20, 100]
  end

  def test_later_links_cover_earlier_ones_unless_z_says_otherwise
    looks = { links: 2, length: 20, image: [bar(C_RED), bar(C_BLUE)] }

    assert_equal C_BLUE, picture(short_arm(**looks))[40, 100]
    assert_equal C_RED, picture(short_arm(**looks, z: [1, 0]))[40, 100]
  end

  def test_a_skin_runs_from_root_to_tip_round_a_bend
    chain = short_arm(bend: 25, skin: Image.new(60, 12, C_RED).box_fill(30, 0, 59, 11, C_BLUE))
    image = picture(chain)

    assert_equal([C_RED, C_BLUE], chain.joints.values_at(1, 3).map { |joint| under(image, joint) })
  end

  def test_a_mirrored_chain_is_drawn_as_its_reflection
    piece = bar(C_RED).box_fill(0, 0, 29, 3, C_BLUE)
    [{ image: piece }, { skin: piece }].each do |look|
      right, left = [false, true].map do |mirror|
        pixel_rows(picture(short_arm(at: [100, 60], links: 3, angle: 10, bend: 20, mirror:, **look)))
      end
      differences = right.flatten.zip(left.map(&:reverse).flatten).count { |a, b| (a - b).abs > 24 }

      assert_operator differences, :<, 20
    end
  end

  def test_it_is_drawn_between_pixels_unless_snapped
    edges = [false, true].map do |snap|
      picture(short_arm(at: [20, 100.5], image: bar(C_WHITE), snap:))[35, 95][0]
    end

    assert_in_delta 128, edges.first, 8
    assert_equal 255, edges.last
  end

  def test_draw_keeps_the_pose_of_its_moment
    chain = short_arm(image: bar(C_RED), target: @target).draw
    chain.angle = 90
    image = picture(chain)

    assert_equal [C_RED, C_RED], [image[90, 100], image[20, 170]]
  end

  def test_an_edited_image_shows
    piece = bar(C_RED)
    chain = short_arm(image: piece)
    picture(chain)
    piece.fill(C_BLUE)

    assert_equal C_BLUE, picture(chain)[35, 100]
  end

  def test_alpha_blend_and_the_view_apply
    @target.oy = 50
    image = picture(short_arm(image: bar(C_RED)), short_arm(image: bar(C_BLUE), blend: :add, alpha: 100))

    assert_equal [255, 255, 0, 100], image[35, 50]
  end

  def test_a_shader_colours_every_look
    source = 'float4 PS() : COLOR0 { return float4(0, 1, 0, 1); } ' \
             'technique T { pass P { PixelShader = compile ps_2_0 PS(); } }'
    shader = Shader.new(Shader::Core.new(source, {}))

    [{}, { skin: true }, { links: 1 }, { image: bar(C_RED) }].each do |look|
      assert_equal C_GREEN, picture(short_arm(shader:, **look))[35, 100]
    end
  end

  def test_what_is_hidden_or_gone_draws_nothing
    assert_equal [CLEAR], pixel_rows(picture(short_arm(visible: false), short_arm.vanish)).flatten(1).uniq
  end

  def test_what_is_queued_outlives_the_chain
    short_arm(image: bar(C_RED), target: @target).draw
    GC.start

    assert_equal C_RED, @target.to_image[35, 100]
  end
end
