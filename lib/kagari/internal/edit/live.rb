# frozen_string_literal: true

require_relative 'setup'
require_relative 'subjects'

module Kagari
  module Internal
    module Edit
      # `kagari run --edit`: finds the effect that is clicked, and hands the panel's changes to the game.
      class Live
        # Pixels from a particle that still count as a click on it.
        REACH = 24

        def self.start
          Setup.expect_editor
          new.start
        end

        def initialize
          @subjects = Subjects.new
          @panel = LiveEditor.new(Setup.japanese?, 1, Setup.drafts_folder)
        end

        def start
          @subjects.track
          Hooks.on(:frame_end) { frame }
        end

        private

        def stages = Scenes::Director.current&.stages || []

        def frame
          listed = @subjects.listed
          Screen.seal
          index = Screen.overlay { @panel.frame(listed.map(&:name)) }
          subject = index ? listed[index] : clicked
          edit(subject) if subject
          id, effect = @panel.take_change
          @subjects.change(id, effect, [World.default, *stages.map(&:world)]) if id && effect
        end

        def edit(subject)
          @subjects.hold(subject)
          @panel.edit(subject.effect, subject.name, subject.path, subject.id)
        end

        def clicked
          return unless DXRuby::Input.mouse_push?(DXRuby::M_LBUTTON)

          found = distances(World.default)
          stages.each { |stage| stage.look { found.concat(distances(stage.world)) } }
          distance, emitter = found.min_by(&:first)
          @subjects.of(emitter.effect) if distance && emitter && distance <= REACH
        end

        def distances(world) = world.emitters.map { |emitter| [@panel.distance_to(emitter), emitter] }
      end
    end
  end
end
