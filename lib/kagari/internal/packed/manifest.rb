# frozen_string_literal: true

module Kagari
  module Internal
    # What runs inside a pack, before the game does.
    module Packed
      # What `kagari pack` tells the packed game, and the next `kagari pack`: a key and a value on each line.
      class Manifest
        PATH = 'runtime/pack.txt'
        HEADING = 'Made by kagari pack'

        # Nil where the folder is not a pack.
        def self.read(folder)
          path = File.join(folder, PATH)
          return unless File.file?(path) && File.binread(path, HEADING.size) == HEADING

          lines = File.readlines(path, chomp: true, encoding: Encoding::UTF_8).drop(1)
          new(lines.map { _1.scrub.split(/ /, 2) })
        end

        def initialize(rows)
          @rows = rows
        end

        def all(key) = @rows.filter_map { |name, value| value if name == key }
        def [](key) = all(key).first.to_s
        def to_s = [HEADING, *@rows.map { _1.join(' ') }, ''].join("\n")
      end
    end
  end
end
