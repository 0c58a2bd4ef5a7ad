# frozen_string_literal: true

require_relative 'lenient_files'

module Kagari
  module Internal
    # Lists folders as Windows does: in alphabetical order, which games rely on to number their stages and
    # frames, and with patterns that find other letter case when they find nothing else.
    module LenientFolders
      def self.sorted(names) = names.sort_by { |name| [name.b.match?(/\A\.\.?\z/) ? 0 : 1, name.b.upcase] }

      # Gives the names to the block in order, and returns `result`.
      def self.walk(names, result, &)
        sorted(names).each(&)
        result
      end

      # 'image/*.png' as '[iI][mM]...'.
      def self.either_case(pattern)
        Paths.utf8(pattern).gsub(/\[[^\]]*\]|\\.|[a-zA-Z]/) do |part|
          part.size == 1 ? "[#{part.downcase}#{part.upcase}]" : part
        end
      end

      # Dir's class methods.
      module Listing
        def entries(path, **options) = LenientFolders.sorted(super)
        def children(path, **options) = LenientFolders.sorted(super)

        def foreach(path, **options, &block)
          block ? LenientFolders.walk(entries(path, **options), nil, &block) : super
        end

        def each_child(path, **options, &block)
          block ? LenientFolders.walk(children(path, **options), nil, &block) : super
        end

        def glob(pattern, *rest, **options, &block)
          found = []
          super(pattern, *rest, **options) { |path| found << path }
          if found.empty? && LenientFiles.of_game?(pattern) && !options[:base]
            super(LenientFolders.either_case(pattern), *rest, **options) { |path| found << path }
          end
          return found unless block

          found.each(&block)
          nil
        end

        def [](*patterns, **options) = glob(patterns.one? ? patterns.first : patterns, **options)
      end

      # The methods of an open Dir.
      module Reading
        def children = LenientFolders.sorted(super)
        def each(&block) = block ? LenientFolders.walk(['.', '..', *children], self, &block) : super
        def each_child(&block) = block ? LenientFolders.walk(children, self, &block) : super
      end

      Dir.singleton_class.prepend(Listing)
      Dir.prepend(Reading)
      LenientFiles.filter(Dir, %i[exist? chdir new open entries children]) do |path, _|
        LenientFiles.existing(path)
      end
      LenientFiles.filter(Dir, %i[mkdir]) { |path, _| LenientFiles.created(LenientFiles.existing(path)) }
    end
  end
end
