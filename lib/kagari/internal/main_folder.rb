# frozen_string_literal: true

require_relative 'interceptor'

module Kagari
  module Internal
    # Under a Windows code page other than UTF-8, Ruby puts question marks for the Japanese in the folder of
    # its main script, or holds it in an encoding that no other path has. This mends `require_relative` and
    # `__dir__` there, for a game that plain Ruby starts.
    module MainFolder
      # Prepended to Object. Any constant in here would be a top-level name.
      module Methods; end

      class << self
        def install
          script = Process.argv0.encode(Encoding::UTF_8, invalid: :replace, undef: :replace)
          @garbled = caller_locations&.last&.absolute_path.to_s
          return unless garbled?(@garbled) && File.file?(script)

          @folder = File.dirname(File.realpath(script)).freeze
          Interceptor.override(Methods, %i[require_relative], self, :neighbour)
          Interceptor.override(Methods, %i[__dir__], self, :folder)
          Methods.__send__(:private, :require_relative, :__dir__)
          Object.prepend(Methods)
        end

        def neighbour(call)
          name = call.arguments.first
          return unless name && in_main_script?(caller_locations(1, 1)&.first)

          path = File.absolute_path(File.path(name).encode(Encoding::UTF_8), @folder)
          call.instead = -> { require path }
        end

        def folder(call)
          call.instead = -> { @folder.dup } if in_main_script?(caller_locations(1, 1)&.first)
        end

        private

        def in_main_script?(location) = location&.absolute_path == @garbled

        # No name on Windows has a question mark.
        def garbled?(path) = path.b.include?('?') || !(path.ascii_only? || path.encoding == Encoding::UTF_8)
      end
    end

    MainFolder.install if RUBY_PLATFORM.match?(/mingw|mswin/)
  end
end
