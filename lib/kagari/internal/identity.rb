# frozen_string_literal: true

module Kagari
  module Internal
    # What tells one game's saves from another's. A whole class may call their games "my_game", so the name
    # comes with a mark of its maker and its folder.
    #
    # MARK_FILE keeps the mark, for when the folder moves. Each further line, SCRIPT/NAME/MARK, is for a
    # script that was packed under another identity than its own folder gives.
    class Identity
      MARK_FILE = '.kagari-id'
      MARK = /\A[\w-]{1,40}\z/
      # Windows allows none of these in a file's name.
      FORBIDDEN = /[<>:"\\|?*[:cntrl:]]|[. ]\z|\A(con|prn|aux|nul|com\d|lpt\d)(?=\.|\z)/i
      # A game with a script of such a name goes by its folder's.
      PLAIN_SCRIPT = /\A(main|game)\z/i

      class << self
        # That of the packed game which this process is. Nil for a game that is not packed.
        attr_accessor :packed

        # Of a game that is packed from the folder +root+. Paths here are real, and UTF-8.
        def of(script, root, name = nil) = new(name || natural_name(script, root), mark_of(root))

        # Of a script that is run where it lies.
        def unpacked(script)
          home, file = File.split(script)
          _, name, mark = lines_in(home).drop(1).map { _1.split('/') }.find { _1.first == file }
          name && mark && valid_name?(name) && mark.match?(MARK) ? new(name, mark) : of(script, home)
        end

        def valid_name?(name)
          name.valid_encoding? && name.match?(%r{\A[^. /][^/]*\z}) && !name.match?(FORBIDDEN)
        end

        # True if the file is new.
        def keep_mark(root) = lines_in(root).empty? && write(root, [mark_of(root)])

        # Has +script+ go by +identity+ when it is not packed, too.
        def share(identity, script)
          return if unpacked(script).to_s == identity.to_s

          home, file = File.split(script)
          others = lines_in(home).drop(1).reject { _1.start_with?("#{file}/") }
          write(home, [mark_of(home), *others, [file, identity.name, identity.mark].join('/')])
        end

        private

        def natural_name(script, root)
          stem = File.basename(script.scrub('_'), '.*')
          name = stem.match?(PLAIN_SCRIPT) ? File.basename(root) : stem
          name.scrub('_').sub(%r{\A[. /]+}, '_').gsub(FORBIDDEN) { |bad| bad.size > 1 ? "#{bad}_" : '_' }
        end

        def mark_of(root)
          mark = lines_in(root).first || first_mark(root)
          return mark if mark.match?(MARK)

          raise ArgumentError, "#{File.join(root, MARK_FILE)} must hold one word of letters and digits"
        end

        # Not random, so that it is the same again if the file is lost, or cannot be written.
        def first_mark(root)
          require 'digest/sha2'
          require 'etc'
          origin = [Etc.getlogin, Etc.uname[:nodename], root].map { _1.to_s.b }
          Digest::SHA256.hexdigest(origin.join(' '))[0, 8].to_s
        end

        def lines_in(root)
          path = File.join(root, MARK_FILE)
          text = File.file?(path) ? File.read(path, mode: 'rb:BOM|UTF-8') : ''
          text.encode(Encoding::UTF_8, invalid: :replace).lines.map(&:strip).reject(&:empty?)
        end

        def write(root, lines)
          path = File.join(root, MARK_FILE)
          File.binwrite("#{path}.tmp", [*lines, ''].join("\n"))
          File.rename("#{path}.tmp", path)
          true
        rescue SystemCallError
          false
        end
      end

      attr_reader :name, :mark

      def initialize(name, mark)
        @name = name
        @mark = mark
      end

      def to_s = "#{name}-#{mark}"

      # The player's own folder for this game. Nil for an account that has no home.
      def folder
        base = RUBY_PLATFORM.match?(/mingw|mswin/) ? variable('APPDATA') : data_home
        File.join(base, 'kagari', to_s) if base
      end

      private

      def data_home = variable('XDG_DATA_HOME') || variable('HOME')&.then { "#{_1}/.local/share" }

      def variable(name)
        path = ENV.fetch(name, '').dup.force_encoding(Encoding::UTF_8)
        File.absolute_path(path) if File.absolute_path?(path)
      end
    end
  end
end
