# frozen_string_literal: true

require_relative 'identity'

module Kagari
  module Internal
    # Tells the engine which folder this game's saves are in.
    module Saves
      class << self
        def folder(writing)
          packed = Identity.packed
          return packed.folder if packed

          Identity.keep_mark(File.dirname(@script)) if writing
          (@identity ||= Identity.unpacked(@script)).folder
        end

        private

        # Found at the start, since a game may chdir. With no script, as in irb, it is the folder.
        def main_script
          scripts = [$PROGRAM_NAME, caller_locations&.last&.absolute_path].compact
          script = scripts.find { _1.b.match?(/\.rbw?\z/i) && File.file?(_1) && !_1.b.start_with?(LIBRARY) }
          path = script ? File.realpath(script) : File.join(Dir.pwd, 'main.rb')
          RUBY_PLATFORM.match?(/mingw|mswin/) ? path.encode(Encoding::UTF_8) : path.dup.force_encoding(Encoding::UTF_8)
        end
      end

      LIBRARY = "#{File.expand_path('..', __dir__.to_s)}/".b.freeze
      @script = main_script
      locate
    end
  end
end
