# frozen_string_literal: true

require 'fileutils'

module Kagari
  module Internal
    module Testing
      # Compares a frame with the picture that a test keeps, and leaves pictures of what went wrong beside it.
      class FrameCheck
        UPDATE = 'KAGARI_UPDATE_FRAMES'

        def initialize(path)
          @path = File.path(path)
          stem = @path.delete_suffix(File.extname(@path))
          @actual_path = "#{stem}.actual.png"
          @difference_path = "#{stem}.diff.png"
        end

        # Returns what is wrong, or nil.
        def compare(frame, tolerance)
          Expect.number(tolerance, 'tolerance', 0..255)
          FileUtils.rm_f([@actual_path, @difference_path])
          save(frame, @path) if ENV[UPDATE] == '1'
          problem = difference(frame, tolerance)
          return unless problem

          save(frame, @actual_path)
          "#{problem}\nThe frame is in #{@actual_path}. If it is right, keep it by running with #{UPDATE}=1."
        end

        private

        def difference(frame, tolerance)
          return "There is no #{@path} yet." unless File.exist?(@path)

          expected = DXRuby::Image.load(@path)
          sizes = [expected, frame].map { |image| "#{image.width}x#{image.height}" }
          return "#{@path} is #{sizes[0]}, but the frame is #{sizes[1]}." if sizes[0] != sizes[1]

          count, picture = Images.difference(expected, frame, tolerance)
          return if count.zero?

          save(picture, @difference_path)
          "#{count} of the pixels differ from #{@path}; #{@difference_path} shows where."
        end

        def save(image, path)
          FileUtils.mkdir_p(File.dirname(path))
          image.save(path)
        end
      end
    end
  end
end
