# frozen_string_literal: true

require_relative '../test_helper'
require 'kagari/testing'

class SceneTrafficTest < Minitest::Test
  include Kagari::Testing

  RENDERERS = TestHelper::Internal::Renderers

  class Glowing < Kagari::Scene
    STAR = Image.new(16, 16, C_YELLOW)

    def setup = self.shader = Kagari::Glow.new
    def draw = Window.draw(300, 200, STAR)
  end

  def setup = RENDERERS.use(:gl)
  def teardown = RENDERERS.use(nil)

  def test_glow_and_a_transition_move_no_frame_to_or_from_the_gpu
    start Glowing
    step 2
    %i[fade crossfade wipe iris].each do |kind|
      calls, _streamed, uploaded, read_back = traffic_of do
        scene.switch(Glowing, transition: Kagari::Transition.new(kind, frames: 3))
        step 5
      end

      assert_operator calls, :>=, 25, kind
      assert_operator uploaded, :<, 100, kind # Shapes are drawn with one white pixel.
      assert_equal 0, read_back, kind
    end
    assert_equal 640 * 480 * 4, traffic_of { assert_operator screenshot[298, 208][1], :>, 30 }.last
  end

  private

  def traffic_of
    before = RENDERERS.traffic
    yield
    RENDERERS.traffic.zip(before).map { |now, earlier| now - earlier }
  end
end
