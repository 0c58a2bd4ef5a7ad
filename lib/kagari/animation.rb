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
      @target = target
      @on_end = on_end
      start_animation(@images.size, durations(options.fetch(:frames, 6)), options.fetch(:loop, true))
    end

    private

    def durations(frames)
      return [frames] * images.size unless frames.is_a?(Array)
      raise ArgumentError, "frames has 0 numbers for #{images.size} images" if frames.empty?

      frames
    end

    def show(index)
      @index = index
      @target.image = images[index]
    end

    def end_round = @on_end&.call
  end
end
