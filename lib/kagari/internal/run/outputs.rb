# frozen_string_literal: true

require_relative 'progress'

module Kagari
  module Internal
    module Run
      # The files that `kagari run` was asked to write: the input, the screenshot and the GIF.
      class Outputs
        def initialize(settings, seed, total_frames)
          @settings = settings
          @seed = seed
          Platform.record_input if settings.key?(:record_input)
          return unless settings.key?(:record)

          Platform.count_time_in_frames
          @gif = GifWriter.new(settings.fetch(:record))
          @progress = Progress.new(File.basename(settings.fetch(:record)), total_frames)
        end

        def add_frame
          @gif&.add(Platform.screenshot, Platform.period)
          @progress&.show(Platform.frames_presented)
        rescue DXRuby::DXRubyError => e
          @gif = nil
          abort "kagari: #{e.message}"
        end

        # Writes each file once, whether or not the others fail. Returns whether all went well.
        def save(last_frame)
          (@outcomes ||= write_all(last_frame)).all?
        end

        private

        def write_all(last_frame)
          @progress&.finish
          [attempt(:record_input) { |path| save_input(path, last_frame) },
           attempt(:screenshot) { |path| Platform.screenshot.save(path) if shown?(path) },
           attempt(:record) { |path| @gif&.finish if shown?(path) }]
        ensure
          @gif = @progress = nil
        end

        # Even the first frame reads input, which is worth keeping where it replaces nothing.
        def save_input(path, last_frame)
          Platform.save_input(path, @seed, last_frame) if !File.exist?(path) || shown?(path)
        end

        def attempt(name)
          yield @settings.fetch(name) if @settings.key?(name)
          true
        rescue DXRuby::DXRubyError => e
          report e.message
          false
        end

        def shown?(path)
          return true if Platform.frames_presented.positive?

          report "warning: #{path} was not written, since no frame was shown" unless crashing?
          false
        end

        # The game's own error is then the one thing worth reading.
        def crashing?
          case $! # rubocop:disable Style/SpecialGlobalVars -- English would add globals to the game
          when nil, SystemExit then false
          else true
          end
        end

        # Not `warn`, which a game silences by setting $VERBOSE to nil.
        def report(message) = $stderr.write("kagari: #{message}\n")
      end
    end
  end
end
