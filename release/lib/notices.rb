# frozen_string_literal: true

require_relative '../../lib/kagari/version'
require_relative 'assets'
require_relative 'dependency'

module Release
  # The licences of all that a runtime holds, and the list of its versions.
  class Notices
    include Steps

    SOURCES = "kagari-#{Kagari::VERSION}-lgpl-sources.tar".freeze

    def initialize(platform)
      @platform = platform
      @dependencies = Dependency.all(platform)
    end

    def write_to(folder)
      write("#{folder}/kagari.txt", File.read(File.join(ROOT, 'LICENSE')))
      @dependencies.each { write("#{folder}/#{_1.name}.txt", joined(_1.notices)) }
      packages.each do
        write("#{folder}/#{_1.name}.txt", joined(["#{_1.tree}/usr/share/doc/#{_1.name}/copyright"]))
      end
      write("#{folder}/versions.txt", versions)
    end

    # The source of each replaceable library, and how it was built.
    def write_sources(folder)
      sources = @dependencies.select(&:shared?).flat_map { _1.source.archives }
      output('tar', '-cf', "#{folder}/#{SOURCES}", '-C', ROOT, 'release/dependencies.yml', 'release/ports',
             *sources.flat_map { ['-C', *File.split(_1)] })
    end

    private

    # Parts of MinGW-w64's C library are in every Windows program that it builds.
    def packages = Assets.packages + (@platform.windows? ? [Debian['trixie'].binary('mingw-w64-common')] : [])
    def joined(files) = files.map { File.binread(_1) }.join("\n#{'-' * 78}\n\n")

    def versions
      shared, static = @dependencies.partition(&:shared?).map { |group| group.map(&:source) }
      <<~TEXT
        Kagari #{Kagari::VERSION} for #{@platform.name}, built with #{@platform.settings['toolchain'].join(' and ')}.
        It holds these packages of Debian. The notice of each is in this folder.

        #{rows(static + packages)}

        Portions of this software are copyright (c) The FreeType Project (www.freetype.org). All rights reserved.
        This software is based in part on the work of the Independent JPEG Group.

        These are under the GNU LGPL. Each is a file of its own beside the engine, which you may replace.
        Their source is Debian's source package of that version, and is in #{SOURCES}.

        #{rows(shared)}
      TEXT
    end

    def rows(packages) = packages.map { "#{_1.name.ljust(22)}#{_1.version}" }.join("\n")
  end
end
