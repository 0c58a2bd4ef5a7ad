# frozen_string_literal: true

module Bench
  # Checks that contenders drew the same scene. A picture is an Image or the path of an image file.
  module Pictures
    # Raises unless `expected` has detail, and the mean difference in a channel is within `tolerance` of 255.
    # Scenes with different random numbers can be compared by the means of larger cells.
    def check_same_scene(name, expected, actual, tolerance: 4, cell: 2)
      ours = samples(expected, cell)
      theirs = samples(actual, cell)
      raise Failure, "#{name} drew a picture of another size" unless ours.size == theirs.size

      detail = mean_difference(ours, ours.rotate(ours.size / 21 * 3))
      raise Failure, "the scene for #{name} is too plain to compare" unless detail > 2 * tolerance

      difference = mean_difference(ours, theirs)
      raise Failure, "#{name} drew another scene: off by #{difference.round(1)}" if difference > tolerance
    end

    # For scenes whose particles differ in more than their random numbers. Raises unless the light in cells
    # of 80 pixels differs by under a fifth of all that `expected` has.
    def check_same_light(name, expected, actual)
      ours = samples(expected, 80, 2)
      theirs = samples(actual, 80, 2)
      raise Failure, "#{name} drew a picture of another size" unless ours.size == theirs.size

      share = mean_difference(ours, theirs) * ours.size / ours.sum
      raise Failure, "#{name} drew another scene: off by #{format('%.0f%%', share * 100)}" unless share < 0.2
    end

    private

    def samples(picture, cell, step = 1)
      image = picture.is_a?(String) ? DXRuby::Image.load(picture) : picture
      columns = (0...image.width).step(step).each_slice(cell / step).to_a
      (0...image.height).step(step).each_slice(cell / step).flat_map do |rows|
        columns.flat_map { |some| mean_color(some.product(rows).map { |x, y| image[x, y] }) }
      end
    end

    def mean_color(colors) = colors.transpose.drop(1).map { |channel| channel.sum.fdiv(colors.size) }

    def mean_difference(first, second)
      first.each_with_index.sum { |value, i| (value - second.fetch(i)).abs }.fdiv(first.size)
    end
  end
end
