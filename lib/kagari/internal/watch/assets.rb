# frozen_string_literal: true

require_relative '../wrap'
require_relative 'derived_effects'
require_relative 'levels'

module Kagari
  module Internal
    class Watch
      # Reloads images, effects, maps and sheets in place. An image remembers its origin: its file, and the
      # calls since.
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
          @origin_of = ObjectSpace::WeakMap.new
          # A WeakMap lets go of its values too.
          @origins = {}
          @effects = DerivedEffects.new(self)
          @levels = Levels.new(self)
        end

        def track
          observe(DXRuby::Image.singleton_class, IMAGE_LOADERS)
          observe(DXRuby::Image, IMAGE_STEPS)
          @effects.track
          @levels.track
        end

        # Returns the whole path of the file.
        def watch(name)
          path = File.absolute_path(Paths.resolve(name), Paths.utf8(Dir.pwd))
          @files.add(path) { reload(path) }
          path
        end

        def file_of(image) = @origin_of[image]&.first

        # A copy that is reloaded as +image+ is.
        def copy(image) = image.dup.tap { |twin| @origin_of[twin] = @origin_of[image] if file_of(image) }

        private

        def observe(owner, names)
          Wrap.around(owner, names) { |call, name| call.proceed.tap { |result| note(call, name, result) } }
        end

        def note(call, name, result)
          if call.receiver.is_a?(Class)
            path = watch(call.arguments.first)
            record(result, [path, call.receiver, [name, [path, *call.arguments.drop(1)], call.keywords]])
          elsif (origin = @origin_of[call.receiver])
            record(result, [*origin, [name, call.arguments, call.keywords]])
          end
        end

        def record(result, origin)
          return @origin_of[result] = (@origins[origin] ||= origin) unless result.is_a?(Array)

          result.each_with_index { |tile, index| record(tile, [*origin, [:fetch, [index], {}]]) }
        end

        # All images are made before any is replaced, so that a damaged file changes nothing.
        def reload(path)
          made = {}
          users = @origin_of.to_a.select { |_image, origin| origin.first == path }
          pairs = users.map { |image, origin| [image, rebuild(origin, made)] }
          pairs.each { |old, newer| Assets.replace(old, newer) }
          @effects.reload(path)
          @levels.reload(path)
        end

        def rebuild(origin, made)
          return origin.last if origin.size == 2

          made[origin] ||= begin
            name, arguments, keywords = origin.last
            source = rebuild(origin.take(origin.size - 1), made)
            (source.is_a?(DXRuby::Image) ? source.dup : source).public_send(name, *arguments, **keywords)
          end
        end
      end
    end
  end
end
