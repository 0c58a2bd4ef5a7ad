# frozen_string_literal: true

require_relative 'internal/expect'
require_relative 'internal/task'

module Kagari
  # Shows images in turn on anything with +image=+. Scene#animate makes one.
  class Animation < Internal::Task
    # The images, and which of them is showing.
    attr_reader :images, :index

    # +frames+ is how long each image shows: one number, or one for each. The block runs after every round.
    def initialize(target, images, **options, &on_end)
      Internal::Keywords.check(options, %i[frames loop], 'an animation')
      super(target)
      @images = Internal::Expect.kind(images, Array, 'images', 'an Array').dup.freeze
      raise ArgumentError, 'an animation needs at least one image' if images.empty?

      @target = target
      @durations = durations(options.fetch(:frames, 6))
      @loop = options.fetch(:loop, true)
      @on_end = on_end
      @remaining = 0.0
      show(0)
    end

    private

    def durations(frames)
      list = frames.is_a?(Array) ? frames : [frames] * images.size
      return list.map { |each| Internal::Expect.number(each, 'frames', 1..) } if list.size == images.size

      raise ArgumentError, "frames has #{list.size} numbers for #{images.size} images"
    end

    def advance
      @remaining -= 1
      return if @remaining > 0
      return show(index + 1) if index + 1 < images.size

      @loop ? show(0) : stop
      @on_end&.call
    end

    def show(index)
      @index = index
      @remaining += @durations.fetch(index)
      @target.image = images[index]
    end
  end
end
