# frozen_string_literal: true

module Bench
  # Checks that contenders drew the same scene. A picture is an Image or the path of an image file.
  module Pictures
    SAMPLE_GAP = 3

    # Raises unless `expected` has detail, and the mean difference in a channel is within `tolerance` of 255.
    def check_same_scene(name, expected, actual, tolerance: 4)
      ours = samples(expected)
      theirs = samples(actual)
      raise Failure, "#{name} drew a picture of another size" unless ours.size == theirs.size

      detail = mean_difference(ours, ours.rotate(ours.size / 21 * 3))
      raise Failure, "the scene for #{name} is too plain to compare" unless detail > 2 * tolerance

      difference = mean_difference(ours, theirs)
      raise Failure, "#{name} drew another scene: off by #{difference.round(1)}" if difference > tolerance
    end

    private

    def samples(picture)
      image = picture.is_a?(String) ? DXRuby::Image.load(picture) : picture
      columns = 0.step(image.width - 1, SAMPLE_GAP).to_a
      0.step(image.height - 1, SAMPLE_GAP).flat_map { |y| columns.flat_map { |x| image[x, y].drop(1) } }
    end

    def mean_difference(first, second)
      first.each_with_index.sum { |value, i| (value - second.fetch(i)).abs }.fdiv(first.size)
    end
  end
end
