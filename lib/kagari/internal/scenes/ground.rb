# frozen_string_literal: true

module Kagari
  module Internal
    module Scenes
      # The maps of a scene. They are obstacles of its world, and give the camera its bounds and the scene its
      # colour, unless the game has set those.
      class Ground
        # One Array for as long as the scene runs.
        attr_reader :maps

        def initialize(stage)
          @stage = stage
          @maps = []
          @bounds = @color = @obstacles = @others = nil
        end

        def add(map, camera)
          maps << map unless maps.include?(map)
          world = @stage.world
          unless @obstacles && world.obstacles.equal?(@obstacles)
            @others = world.obstacles
            world.obstacles = @obstacles = @others ? [maps, @others] : maps
          end
          fit(camera)
        end

        def remove(map, camera)
          maps.delete(map)
          fit(camera)
        end

        def clear
          maps.clear
          @stage.world.obstacles = @others if @obstacles && @stage.world.obstacles.equal?(@obstacles)
        end

        def fit(camera)
          confine(camera) if camera
          @stage.bgcolor = @color = maps.first&.bgcolor if [nil, @color].include?(@stage.bgcolor)
        end

        def confine(camera)
          return unless [nil, @bounds].include?(camera.bounds)

          edges = maps.map(&:bounds).transpose
          camera.bounds = @bounds = (edges.take(2).map(&:min) + edges.drop(2).map(&:max) if maps.any?)
        end
      end
    end
  end
end
