# frozen_string_literal: true

require_relative '../wrap'

module Kagari
  module Internal
    class Watch
      # Reads a map or a sheet again when any of its files changes.
      class Levels
        Origin = Struct.new(:path, :options, :files)

        def initialize(assets)
          @assets = assets
          @origin_of = ObjectSpace::WeakMap.new
          # A WeakMap lets go of its values too.
          @origins = {}
        end

        def track
          [TileMap, Sheet].each do |kind|
            Wrap.around(kind.singleton_class, %i[load]) do |call|
              call.proceed.tap { |loaded| note(loaded, call.keywords) }
            end
          end
        end

        def reload(path)
          @origin_of.to_a.each do |loaded, origin|
            next unless origin.files.include?(path)

            if loaded.is_a?(Sheet)
              loaded.__send__(:reload, origin.path) { |old, newer| Assets.replace(old, newer) }
            else
              loaded.__send__(:reload, origin.path, origin.options)
              Scenes::Director.current&.scene&.then { |scene| Scenes::Stage.of(scene).fit_to_maps }
            end
            note(loaded, origin.options)
          end
        end

        private

        def note(loaded, options)
          files = loaded.__send__(:files).map { |name| @assets.watch(name) }
          origin = Origin.new(files.first, options, files)
          @origin_of[loaded] = (@origins[origin] ||= origin)
        end
      end
    end
  end
end
