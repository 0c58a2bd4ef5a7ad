# frozen_string_literal: true

require_relative 'native'

module Kagari
  module Internal
    # Games read their maps and saves with Ruby's own methods. When a path that one of these is given does not
    # exist, it is read as Windows would read it. Nothing that deletes or renames is touched, and a file that
    # is written keeps its name, so a guess never costs data.
    module LenientFiles
      EXISTS = File.method(:exist?)
      GAME_FOLDER = File.join(File.absolute_path(File.dirname($PROGRAM_NAME).b, Dir.pwd.b), '').b

      class << self
        def existing(path) = missing?(path) ? chosen(path, Paths.resolve(path)) : path

        def created(path) = missing?(path) ? chosen(path, Paths.resolve_folder_of(path)) : path

        def opened(path, mode)
          replaces = mode.is_a?(Integer) ? mode.anybits?(File::TRUNC | File::EXCL) : mode.to_s.start_with?('w')
          replaces ? created(path) : existing(path)
        end

        # Libraries probe for their own files by absolute path, and must get the true answer.
        def games?(path)
          return false unless path.is_a?(String) && path.encoding.ascii_compatible?

          bytes = path.b
          !bytes.start_with?('/', '|') || bytes.start_with?(GAME_FOLDER)
        end

        # 'image/*.png' as '[iI][mM]...'.
        def either_case(pattern)
          Paths.utf8(pattern).gsub(/\[[^\]]*\]|\\.|[a-zA-Z]/) do |part|
            part.size == 1 ? "[#{part.downcase}#{part.upcase}]" : part
          end
        end

        # Passes the first argument of each singleton method through the block.
        def filter(owner, names, &choose)
          filters = Module.new
          names.each do |name|
            filters.define_method(name) do |*arguments, **options, &block|
              arguments[0] = choose.call(arguments[0], options.fetch(:mode, arguments[1])) if arguments.any?
              super(*arguments, **options, &block)
            end
          end
          owner.singleton_class.prepend(filters)
        end

        private

        def missing?(path) = games?(path) && !EXISTS.call(path)

        def chosen(path, found) = EXISTS.call(File.dirname(found)) && found.b != path.b ? found : path
      end

      # Dir.glob, which tries other letter case when it finds nothing.
      module Glob
        def glob(pattern, *flags, **options, &block)
          found = super(pattern, *flags, **options, &nil)
          if found.empty? && LenientFiles.games?(pattern) && !options[:base]
            found = super(LenientFiles.either_case(pattern), *flags, **options, &nil)
          end
          return found unless block

          found.each(&block)
          nil
        end

        def [](*patterns, **options) = glob(patterns.one? ? patterns.first : patterns, **options)
      end

      # Kernel#open.
      module Open
        private

        def open(path, *rest, **options, &block)
          super(LenientFiles.opened(path, options.fetch(:mode, rest.first)), *rest, **options, &block)
        end
      end

      filter(IO, %i[read binread readlines foreach]) { |path, _| existing(path) }
      filter(IO, %i[write binwrite]) { |path, _| created(path) }
      filter(File, %i[open new]) { |path, mode| opened(path, mode) }
      filter(File, %i[exist? file? directory? size mtime]) { |path, _| existing(path) }
      filter(Dir, %i[exist? chdir open entries children foreach each_child]) { |path, _| existing(path) }
      Dir.singleton_class.prepend(Glob)
      Object.include(Open)
    end
  end
end
