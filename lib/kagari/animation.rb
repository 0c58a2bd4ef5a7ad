# frozen_string_literal: true

require_relative 'internal/expect'
require_relative 'internal/task'

module Kagari
  # Shows images in turn on anything with +image=+. Scene#animate makes one.
  class Animation < Internal::Task
    # The images, and which of them is showing.
    attr_reader :images, :index

    # +images+ is an Array, or a Sheet, whose +tag+ is played. +frames+ is how long each image shows: one
    # number, or one for each. The block runs after every round.
    def initialize(target, images, tag = nil, **options, &on_end)
      Internal::Keywords.check(options, %i[frames loop], 'an animation')
      Internal::Expect.kind(images, Sheet, 'what has tags') if tag
      if images.is_a?(Sheet)
        images, frames, loop, @pivots = images.__send__(:clip, tag)
        options = { frames:, loop: }.merge(options)
      end
      super(target)
      @images = Internal::Expect.kind(images, Array, 'images', 'an Array or a Sheet').dup.freeze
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
      pivot = @pivots&.at(index)
      @target.center_x, @target.center_y = pivot.x, pivot.y if pivot && @target.respond_to?(:center_x=)
    end

    def end_round = @on_end&.call
  end
end
