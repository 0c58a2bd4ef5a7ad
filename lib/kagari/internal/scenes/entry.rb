# frozen_string_literal: true

require_relative '../expect'
require_relative 'stage'

module Kagari
  module Internal
    module Scenes
      # A scene on the stack, with what it was started with and who waits for its result.
      class Entry
        attr_reader :stage, :arguments, :keywords
        attr_accessor :on_result

        def initialize(scene, arguments, keywords, on_result = nil)
          scene = scene.new if scene.is_a?(Class) && scene <= Scene
          @stage = Stage.of(Expect.kind(scene, Scene, 'a scene', 'a Kagari::Scene or a subclass of it'))
          @arguments = arguments
          @keywords = keywords
          @on_result = on_result
        end
      end
    end
  end
end
