# frozen_string_literal: true

require_relative '../../lib/notices'
require_relative 'dependency'

module Release
  module Web
    # The licences of all that the browser's runtime holds.
    class Notices < Release::Notices
      SYSTEM = %w[LICENSE system/lib/libc/musl/COPYRIGHT system/lib/libcxx/LICENSE.TXT].freeze

      def initialize(platform)
        super
        @dependencies = Dependency.all(platform)
      end

      def write_to(folder)
        super
        write("#{folder}/emscripten.txt", joined(SYSTEM.map { "#{@platform.emscripten}/#{_1}" }))
      end

      private

      def versions
        copyleft, others = @dependencies.partition(&:copyleft?).map { |group| group.map(&:source) }
        <<~TEXT
          Kagari #{Kagari::VERSION} for browsers, built with Emscripten #{Platform::EMSCRIPTEN}.
          It holds these packages of Debian. The notice of each is in this folder.

          #{rows(others + packages)}

          Portions of this software are copyright (c) The FreeType Project (www.freetype.org). All rights reserved.
          This software is based in part on the work of the Independent JPEG Group.

          These are under the GNU LGPL. Their source is Debian's source package of that version, and is in
          #{SOURCES}. They are linked into runtime/module-*.bin, a gzipped WebAssembly module. To
          replace one, build the module again from Kagari's source, with `bin/release --runtime web`.

          #{rows(copyleft)}
        TEXT
      end
    end
  end
end
