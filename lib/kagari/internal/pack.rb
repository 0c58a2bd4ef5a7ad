# frozen_string_literal: true

require_relative 'pack/desktop'
require_relative 'pack/game'
require_relative 'pack/output'
require_relative 'pack/report'
require_relative 'pack/web'

module Kagari
  module Internal
    # `kagari pack`. A Game is what is to be packed, for any system; a target such as Desktop lays it out as
    # Contents; Output writes those as a folder and a zip.
    module Pack
      # A reason not to pack, in one line.
      class Error < StandardError; end

      # Paths come labelled with the locale's encoding, which may be none.
      def self.utf8(text)
        return text.encode(Encoding::UTF_8) if text.encoding == Encoding::Windows_31J && text.valid_encoding?

        String.new(text, encoding: Encoding::UTF_8)
      end

      def self.absolute(path) = utf8(File.absolute_path(utf8(path), utf8(Dir.pwd)))
      def self.real(path) = utf8(File.realpath(absolute(path)))
      def self.inside?(path, folder) = path == folder || path.start_with?(File.join(folder, ''))

      # Where each file below a folder is, by its name from there.
      def self.files_in(folder)
        Dir.glob('**/*', base: folder).to_h { [_1, "#{utf8(folder)}/#{_1}"] }.select { File.file?(_2) }
      end

      # The system's words, without Ruby's.
      def self.reason(error) = error.message.b.sub(/ (@|-) .*/m, '')
    end
  end
end
