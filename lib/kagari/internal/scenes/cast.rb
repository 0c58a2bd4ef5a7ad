# frozen_string_literal: true

module Kagari
  module Internal
    module Scenes
      # The things in a scene, in the order of adding, and their groups.
      class Cast
        def initialize
          # Guests are here only for their groups: something else updates them.
          @layers = { world: [], hud: [], guests: [] }
          @lists = @layers.values
          @updated = @layers.values_at(:world, :hud)
          @groups = {}
          @members = {}.compare_by_identity
        end

        def size = @lists.sum(&:size)

        def add(thing, names, layer)
          if @members.key?(thing) && everything.include?(thing)
            names = names.reject { |name| members(name).include?(thing) }
          else
            @members[thing] = true
            @layers.fetch(layer) << thing
            @groups.each { |key, group| group << thing if key.is_a?(Module) && thing.is_a?(key) }
          end
          names.uniq.each { |name| members(name) << thing }
        end

        # Leaves nil in its place, since the list may be in the middle of being walked.
        def remove(thing)
          return unless @members.delete(thing)

          (@lists + @groups.values).each do |list|
            index = list.index { |each| each.equal?(thing) }
            list[index] = nil if index
          end
        end

        # The live list of a name or a class. It may hold nil and things that have just vanished.
        def members(key) = @groups[key] ||= key.is_a?(Module) ? everything.grep(key) : []

        def group(key) = (key ? members(key).dup : everything).tap { |list| DXRuby::Sprite.clean(list) }

        def update = DXRuby::Sprite.update(@updated)
        def draw(layer) = DXRuby::Sprite.draw(@layers.fetch(layer))

        def clean
          before = size
          DXRuby::Sprite.clean(@lists)
          return if size == before

          DXRuby::Sprite.clean(@groups.values)
          forget_the_vanished if @members.size > (2 * size) + 64
        end

        private

        def everything = @lists.reduce([], :concat)

        def forget_the_vanished
          @members.clear
          everything.each { |thing| @members[thing] = true }
        end
      end
    end
  end
end
