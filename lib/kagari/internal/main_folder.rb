# frozen_string_literal: true

require_relative 'interceptor'

module Kagari
  module Internal
    # Under a Windows code page other than UTF-8, Ruby puts question marks for the Japanese in the folder of
    # its main script. This mends `require_relative` and `__dir__` there, for a game that plain Ruby starts.
    module MainFolder
      # Prepended to Object. Any constant in here would be a top-level name.
      module Methods; end

      class << self
        def install
          script = Process.argv0.encode(Encoding::UTF_8, invalid: :replace, undef: :replace)
          return unless garbled?(caller_locations&.last) && File.file?(script)

          @folder = File.dirname(File.realpath(script)).freeze
          Interceptor.override(Methods, %i[require_relative], self, :neighbour)
          Interceptor.override(Methods, %i[__dir__], self, :folder)
          Methods.__send__(:private, :require_relative, :__dir__)
          Object.prepend(Methods)
        end

        def neighbour(call)
          name = call.arguments.first
          return unless name && garbled?(caller_locations(1, 1)&.first)

          call.arguments[0] = File.absolute_path(File.path(name).encode(Encoding::UTF_8), @folder)
        end

        def folder(call)
          call.instead = -> { @folder.dup } if garbled?(caller_locations(1, 1)&.first)
        end

        private

        # No name on Windows has one.
        def garbled?(location) = location&.absolute_path.to_s.b.include?('?')
      end
    end

    MainFolder.install if RUBY_PLATFORM.match?(/mingw|mswin/)
  end
end
