# frozen_string_literal: true

require_relative '../colors'
require_relative '../view'
require_relative '../widget'
require_relative 'cast'
require_relative 'post_process'
require_relative 'rule'
require_relative 'schedule'

module Kagari
  module Internal
    module Scenes
      # All that the engine keeps for one Scene. It is apart from the Scene, so that a game's subclass may use
      # any name for its own variables and need not call +super+.
      class Stage
        class << self
          # The stage whose scene's code is running.
          attr_accessor :current

          def of(scene)
            scene.instance_variable_get(:@kagari_stage) ||
              scene.instance_variable_set(:@kagari_stage, new(scene))
          end
        end

        attr_reader :scene, :cast, :schedule, :rules, :frame, :director
        attr_accessor :shader, :bgcolor

        def initialize(scene)
          @scene = scene
          @post_process = PostProcess.new
          reset
        end

        def world = @world ||= World.new
        def camera = @camera ||= Camera.new
        def opaque? = bgcolor&.then { |color| Colors.alpha(color) >= 255 }

        def enter(director, arguments, keywords)
          @director = director
          within { look { scene.__send__(:setup, *arguments, **keywords) } }
        end

        def add(thing, groups, hud)
          case thing
          when world then return
          when Task then schedule.add(thing)
          when Emitter then thing.world = world
          else return cast.add(thing, groups, layer_for(thing, hud))
          end
          cast.add(thing, groups, :guests) unless groups.empty?
        end

        def remove(thing)
          thing.stop if thing.is_a?(Emitter)
          schedule.remove(thing)
          cast.remove(thing)
        end

        def call_hook(name) = within { look { scene.__send__(name) } }

        def within
          outer_stage, outer_world = Stage.current, Effects.current_world
          Stage.current, Effects.current_world = self, world
          yield
        ensure
          Stage.current, Effects.current_world = outer_stage, outer_world
        end

        # Draws the scene over what the block draws. It is updated in between, so +update+ may draw too.
        def play(live:)
          within do
            @post_process.apply(shader) do
              yield unless opaque?
              View.overlay { View.fill(bgcolor) } if bgcolor
              Screen.seal
              look { update } if live
              look { draw }
            end
            View.overlay { draw_hud }
          end
          Screen.seal
        end

        # Without a camera, each scene has a Window.ox and oy of its own.
        def look(&)
          return camera.view(&) if @camera

          View.with(@view) do
            yield
            @view = Screen.view
          end
        end

        def release
          within { schedule.clear }
          rules.each(&:stop)
          world.clear
          @post_process.dispose
          reset
        end

        def inspect = "#<stage of #{cast.size} things>"

        private

        def reset
          @cast = Cast.new
          @schedule = Schedule.new
          @rules = []
          @view = View::PLAIN
          @frame = 0
          @director = @camera = @shader = @bgcolor = nil
        end

        def layer_for(thing, hud)
          acts = thing.respond_to?(:update) || thing.respond_to?(:draw)
          if !acts || thing.is_a?(Module) || thing.is_a?(Hash)
            raise TypeError, "add takes an object with update or draw, not #{Internal.show(thing)}"
          end

          hud = thing.is_a?(Widget) && thing.at.is_a?(Vec) if hud.nil?
          hud ? :hud : :world
        end

        def update
          @frame += 1
          schedule.update
          scene.__send__(:update)
          cast.update
          check_collisions
          cast.clean
          @camera&.update
          shader.update if shader.respond_to?(:update)
          world.step
          cast.members(World).each { |other| other&.step }
        end

        def check_collisions
          return if rules.empty?

          rules.each(&:update)
          rules.reject!(&:vanished?)
        end

        def draw
          scene.__send__(:draw)
          cast.draw(:world)
          world.draw
        end

        def draw_hud
          scene.__send__(:draw_hud)
          cast.draw(:hud)
        end
      end
    end
  end
end
