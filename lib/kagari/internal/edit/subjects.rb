# frozen_string_literal: true

require_relative '../wrap'

module Kagari
  module Internal
    module Edit
      # The effects that a game has played. Equal ones are one subject, so that an edit also reaches an effect
      # that the game makes anew for each burst.
      class Subjects
        # An effect as the game first played it, and as it has been edited.
        class Subject
          attr_reader :id, :name, :path, :original
          attr_accessor :edited

          def initialize(id, name, path, original)
            @id = id
            @name = name
            @path = path
            @original = original
          end

          def effect = edited || original
        end

        LISTED = 8

        def initialize
          @subjects = {}
          @ids = ObjectSpace::WeakMap.new
          @paths = {}
          @count = 0
        end

        def track
          Wrap.around(Effect.singleton_class, %i[load]) do |call|
            call.proceed.tap { |effect| @paths[whole_path(call.arguments.first)] = effect.dup }
          end
          Wrap.around(Effect, %i[burst emit]) { |call| of(call.receiver).then { call.proceed } }
        end

        def listed = @subjects.values.last(LISTED)

        def of(effect)
          known = @subjects[@ids[effect]]
          return known if known

          subject = @subjects.each_value.find { _1.original == effect } || add(effect)
          @ids[effect] = subject.id
          edited = subject.edited
          Effects.replace_in(effect, edited, []) if edited
          subject
        end

        # Keeps it from being forgotten.
        def hold(subject) = subject.edited ||= subject.original

        def change(id, fresh, worlds)
          @subjects.fetch(id).edited = fresh
          @ids.to_a.each { |effect, own| Effects.replace_in(effect, fresh, worlds) if own == id }
        end

        private

        def whole_path(name) = File.absolute_path(Paths.resolve(name), Paths.utf8(Dir.pwd))

        def add(effect)
          oldest = @subjects.each_value.reject(&:edited).reverse.drop(LISTED - 1)
          oldest.each { @subjects.delete(_1.id) }
          id = @count += 1
          path = @paths.key(effect)
          name = path ? File.basename(path, '.*') : presets.key(effect) || "effect #{id}"
          @subjects[id] = Subject.new(id, name, path.to_s, effect.dup)
        end

        def presets = @presets ||= Effects.preset_names.to_h { [_1, Effect.preset(_1).dup] }
      end
    end
  end
end
