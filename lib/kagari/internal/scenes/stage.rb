# frozen_string_literal: true

require_relative '../expect'
require_relative '../widget'
require_relative 'ground'
require_relative 'rule'

module Kagari
  module Internal
    module Scenes
      # The engine's scene behind a Kagari::Scene, and the Ruby objects that go with it. It is apart from the
      # Scene, so that a game's subclass may use any name for its own variables and need not call +super+.
      class Stage
        class << self
          # The stage whose scene's code is running.
          attr_accessor :current

          def of(scene)
            scene.instance_variable_get(:@kagari_stage) ||
              scene.instance_variable_set(:@kagari_stage, new(scene))
          end

          # The stage of a scene or of a new one of a class, and a Proc that sets it up.
          def prepare(given, arguments, keywords)
            scene = given.is_a?(Class) && given <= Scene ? given.new : given
            Expect.kind(scene, Scene, 'a scene', 'a Kagari::Scene or a subclass of it')
            [of(scene), -> { scene.__send__(:setup, *arguments, **keywords) }]
          end
        end

        attr_reader :scene, :bgcolor
        attr_accessor :shader

        def initialize(scene)
          attach(@scene = scene)
        end

        def world = @world ||= World.new
        def camera = @camera ||= apply_camera(Camera.new).tap { |camera| @ground&.confine(camera) }
        def maps = (@ground ||= Ground.new(self)).maps

        def bgcolor=(color)
          @bgcolor = apply_bgcolor(color)
        end

        def add(thing, groups, hud, parallax)
          add(thing.sprite, [], hud, parallax) if thing.is_a?(Body)
          case thing
          when world then return
          when Task then add_task(thing, thing.is_a?(Script))
          when Emitter then thing.world = world
          when TileMap then return add_map(thing, groups, hud, parallax)
          else return add_thing(thing, groups, layer_for(thing, hud), parallax)
          end
          add_thing(thing, groups, :guests, 1) unless groups.empty?
        end

        def remove(thing)
          thing.stop if thing.is_a?(Emitter)
          remove_thing(thing)
          @ground&.remove(thing, @camera) if thing.is_a?(TileMap)
        end

        # After a map has changed its size or colour.
        def fit_to_maps = @ground&.fit(@camera)

        # The animation of these images that +target+ has, or else the block's new one.
        def animate(target, images)
          running = animation_of(target)
          running && running.images == images ? running : add_animation(target, yield)
        end

        # The engine runs all of the scene's code as the block of this method, or of the two after it.
        def within
          outer_stage, outer_world = Stage.current, Effects.current_world
          Stage.current, Effects.current_world = self, world
          yield
        ensure
          Stage.current, Effects.current_world = outer_stage, outer_world
        end

        def colliding = yield
        def drawing(&) = within(&)

        def inspect = "#<stage of #{thing_count} things>"

        private

        def add_map(map, groups, hud, parallax)
          add_thing(map, groups, hud ? :hud : :ground, parallax)
          (@ground ||= Ground.new(self)).add(map, @camera) if !hud && [1, [1, 1]].include?(parallax)
        end

        def layer_for(thing, hud)
          acts = thing.respond_to?(:update) || thing.respond_to?(:draw)
          if !acts || thing.is_a?(Module) || thing.is_a?(Hash)
            raise TypeError, "add takes an object with update or draw, not #{Internal.show(thing)}"
          end

          hud = thing.is_a?(Widget) && thing.at.is_a?(Vec) if hud.nil?
          hud ? :hud : :world
        end

        def shaders = shader.is_a?(Array) ? shader : [shader].compact
        def worlds = [world, *members(World)]

        def begin_effects(live) = worlds.each { |each| Effects.begin_frame(each, live) }

        def step_effects
          shaders.uniq(&:__id__).each { |each| each.update if each.respond_to?(:update) }
          worlds.each(&:step)
        end

        def draw_effects(lag)
          worlds.each { |each| Effects.set_lag(each, lag) } if lag.positive? || @lagged
          @lagged = lag.positive?
          Effects.draw(world)
        end

        def clear_effects
          @ground&.clear
          @ground = @camera = @shader = @bgcolor = world.ambient = nil
          world.time_scale = 1
          world.clear
        end
      end
    end
  end
end
