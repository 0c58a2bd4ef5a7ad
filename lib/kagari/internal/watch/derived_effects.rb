# frozen_string_literal: true

require_relative '../wrap'

module Kagari
  module Internal
    class Watch
      # Makes again, in place, every Effect that owes anything to a file that has changed.
      class DerivedEffects
        # The files and effects that an Effect was made from, and the call that made it.
        Origin = Struct.new(:files, :effects, :maker)

        def initialize(assets)
          @assets = assets
        end

        def track
          Wrap.around(Effect.singleton_class, %i[load]) { |call| call.proceed.tap { note_load(_1, call) } }
          # Every new effect passes through here, whether by new, with or +.
          Wrap.around(Effect, %i[describe]) { |call| call.proceed.tap { note_change(_1, call) } }
          Wrap.around(Effect, %i[[] to_h]) do |call|
            call.proceed.tap { note_parts(_1, call, []) if Effects.origin(call.receiver) }
          end
        end

        def reload(path)
          changed = {}.compare_by_identity
          ObjectSpace.each_object(Effect).to_a.each { |effect| refresh(effect, path, changed) }
        end

        private

        def refresh(effect, path, changed)
          changed.fetch(effect) do
            changed[effect] = false
            origin = Effects.origin(effect) or next false
            renewed = origin.effects.select { refresh(_1, path, changed) }
            stale = renewed.any? || origin.files.include?(path)
            changed[effect] = stale && Assets.replace(effect, origin.maker.call)
          end
        end

        def note_load(effect, call)
          path = @assets.watch(call.arguments.first)
          images = Effects.image_files(effect).map { @assets.watch(_1) }
          options = kept(call.keywords)
          again = -> { Effect.load(path, **options) }
          Effects.set_origin(effect, Origin.new([path, *images, *files_in(options[:image])], [], again))
        end

        def note_change(effect, call)
          base, changes = call.arguments
          files = files_in(changes)
          effects = leaves([base, changes]).grep(Effect).select { Effects.origin(_1) }
          return if files.empty? && effects.empty?

          changes = kept(changes)
          again = -> { base ? base.with(**changes) : Effect.new(**changes) }
          Effects.set_origin(effect, Origin.new(files, effects, again))
        end

        # Layers and sub-emitters that are read out of an effect.
        def note_parts(value, call, keys)
          case value
          when Array then value.each_with_index { |item, index| note_parts(item, call, [*keys, index]) }
          when Hash then value.each { |key, item| note_parts(item, call, [*keys, key]) }
          when Effect
            Effects.set_origin(value, Origin.new([], [call.receiver], -> { part_again(call, keys) }))
          end
        end

        def part_again(call, keys)
          [call.proceed].dig(0, *keys).tap { note_parts(_1, call, keys) }
        end

        def leaves(value)
          value = value.values if value.is_a?(Hash)
          value.is_a?(Array) ? value.flat_map { leaves(_1) } : [value]
        end

        def files_in(value)
          leaves(value).filter_map do |leaf|
            next @assets.file_of(leaf) if leaf.is_a?(DXRuby::Image)

            @assets.watch(leaf) if path?(leaf)
          end
        end

        def path?(value)
          value.respond_to?(:to_path) || (value.is_a?(String) && value.b.match?(%r{\A(?!data:).*[./\\]}))
        end

        # The program may change or dispose of what it passed.
        def kept(value)
          case value
          when Array then value.map { kept(_1) }
          when Hash then value.transform_values { kept(_1) }
          when DXRuby::Image then @assets.copy(value)
          when DXRuby::RenderTarget then value.to_image
          else path?(value) ? @assets.watch(value) : value
          end
        end
      end
    end
  end
end
