# frozen_string_literal: true

require_relative '../wrap'

module Kagari
  module Internal
    class Watch
      # Reloads images and effects in place. Each remembers its recipe: its file and the calls that made it.
      class Assets
        IMAGE_LOADERS = %i[load load_tiles load_to_array loadTiles loadToArray].freeze
        IMAGE_STEPS = %i[slice slice_tiles slice_to_array sliceTiles sliceToArray flush change_hls changeHLS
                         set_color_key setColorKey].freeze

        # Makes +old+ look like +newer+ wherever it is used. False unless both are Images or both Effects.
        def self.replace(old, newer)
          if [old, newer].all?(Effect) then Effects.replace(old, newer)
          elsif [old, newer].all?(DXRuby::Image) && !old.disposed? then repaint(old, newer)
          else return false
          end
          true
        end

        # Chains and effects share an image's pixels, so those are kept where the size allows.
        def self.repaint(old, newer)
          same_size = [old.width, old.height] == [newer.width, newer.height]
          same_size ? old.copy_rect(0, 0, newer) : old.__send__(:initialize_copy, newer)
        end
        private_class_method :repaint

        def initialize(files)
          @files = files
          @recipe_of = ObjectSpace::WeakMap.new
          # A WeakMap lets go of its values too.
          @recipes = {}
          @emitted = {}.compare_by_identity
        end

        def track
          observe(DXRuby::Image.singleton_class, IMAGE_LOADERS)
          observe(DXRuby::Image, IMAGE_STEPS)
          observe(Effect.singleton_class, %i[load])
          observe(Effect, %i[with])
          # An emitter does not keep its Effect from the collector, but must still be found by it.
          Wrap.around(Effect, %i[emit]) do |call|
            @emitted[call.receiver] = true if @recipe_of.key?(call.receiver)
            call.proceed
          end
        end

        private

        def observe(owner, names)
          Wrap.around(owner, names) { |call, name| call.proceed.tap { |result| note(call, name, result) } }
        end

        def note(call, name, result)
          if call.receiver.is_a?(Class)
            path = File.absolute_path(Paths.resolve(call.arguments.first), Paths.utf8(Dir.pwd))
            @files.add(path) { reload(path) }
            record(result, [path, call.receiver, [name, [path, *call.arguments.drop(1)], call.keywords]])
          elsif (recipe = @recipe_of[call.receiver])
            record(result, [*recipe, [name, call.arguments, call.keywords]])
          end
        end

        def record(result, recipe)
          return @recipe_of[result] = (@recipes[recipe] ||= recipe) unless result.is_a?(Array)

          result.each_with_index { |tile, index| record(tile, [*recipe, [:fetch, [index], {}]]) }
        end

        # All are made before any is replaced, so that a damaged file changes nothing.
        def reload(path)
          made = {}
          users = @recipe_of.to_a.select { |_asset, recipe| recipe.first == path }
          pairs = users.map { |asset, recipe| [asset, cook(recipe, made)] }
          pairs.each { |old, newer| Assets.replace(old, newer) }
        end

        def cook(recipe, made)
          return recipe.last if recipe.size == 2

          made[recipe] ||= begin
            name, arguments, keywords = recipe.last
            source = cook(recipe.take(recipe.size - 1), made)
            (source.is_a?(DXRuby::Image) ? source.dup : source).public_send(name, *arguments, **keywords)
          end
        end
      end
    end
  end
end
