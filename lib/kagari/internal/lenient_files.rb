# frozen_string_literal: true

require_relative 'native'

module Kagari
  module Internal
    # Games read their maps and saves with Ruby's own methods. When a path that one of these is given does not
    # exist, it is read as Windows would read it. Nothing that deletes or renames is touched, and a file that
    # is replaced keeps the name that it was given, so a guess never costs data.
    module LenientFiles
      EXISTS = File.method(:exist?)
      QUERIES = %i[exist? file? directory? readable? size size? zero?].freeze
      # Ruby and its gems probe for their own files, and must get the true answer quickly.
      LIBRARIES = [*RbConfig::CONFIG.values_at('rubylibprefix', 'sitedir', 'vendordir'),
                   *(Gem.path if defined?(Gem))].compact.map { |folder| "#{folder}/".b }.freeze

      class << self
        def existing(path) = missing?(path) ? chosen(path, Paths.resolve(path)) : path

        def created(path) = missing?(path) ? chosen(path, Paths.resolve_folder_of(path)) : path

        def opened(path, mode)
          replaces = mode.is_a?(Integer) ? mode.anybits?(File::TRUNC | File::EXCL) : mode.to_s[0] == 'w'
          created(replaces ? path : existing(path))
        end

        def of_game?(path)
          path.is_a?(String) && path.encoding.ascii_compatible? && !path.b.start_with?('|', *LIBRARIES)
        end

        # The block gives each singleton method its path, from the path, the next argument and `mode:`.
        def filter(owner, names, &choose)
          filters = Module.new
          names.each do |name|
            filters.define_method(name) do |*arguments, **options, &block|
              arguments[0] = choose.call(arguments[0], arguments[1], options[:mode]) if arguments.any?
              super(*arguments, **options, &block) # steep:ignore
            end
          end
          owner.singleton_class.prepend(filters)
        end

        private

        def missing?(path) = of_game?(text_of(path)) && !EXISTS.call(path)

        def text_of(path) = defined?(Pathname) && path.is_a?(Pathname) ? path.to_s : path

        def chosen(path, found) = found.b != path.to_s.b && EXISTS.call(File.dirname(found)) ? found : path
      end

      # Kernel#open.
      module Open
        private

        def open(path, *rest, **options, &)
          super(LenientFiles.opened(path, options.fetch(:mode, rest.first)), *rest, **options, &)
        end
      end

      filter(IO, %i[read binread readlines foreach]) { |path, _| existing(path) }
      filter(IO, %i[write binwrite]) { |path, _, mode| opened(path, mode || 'w') }
      filter(File, %i[open new]) { |path, second, mode| opened(path, mode || second) }
      filter(File, [*QUERIES, :mtime, :stat]) { |path, _| existing(path) }
      filter(FileTest, QUERIES) { |path, _| existing(path) }
      Object.include(Open)
    end
  end
end
