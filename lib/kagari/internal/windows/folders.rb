# frozen_string_literal: true

require_relative '../interceptor'
require_relative 'game'
require_relative 'pattern'

module Kagari
  module Internal
    module Windows
      # The methods that list a folder. Names come in alphabetical order, which games rely on to number their
      # stages and frames, and in the encoding that they claim to have.
      module Folders
        # Extends an open Dir.
        module Listing
          def children = Folders.arranged(super)
          def each_child(&block) = block ? tap { children.each(&block) } : super
          def each(&block) = block ? tap { [+'.', +'..', *children].each(&block) } : super
        end

        class << self
          def install
            { list: %i[children entries], walk: %i[each_child foreach], open_folder: %i[open],
              glob: %i[glob], glob_all: %i[[]] }.each do |rule, names|
              Interceptor.replace(Dir.singleton_class, names, self, rule)
            end
            Interceptor.replace(Dir, %i[initialize], self, :new_folder)
          end

          def list(call)
            call.after = ->(names) { arranged(names) } if ours?(call)
          end

          def walk(call)
            block = call.block
            return unless block && ours?(call)

            names = []
            call.block = proc { |name| names << name }
            call.after = ->(result) { result.tap { arranged(names).each(&block) } }
          end

          def new_folder(call)
            call.after = ->(_) { call.receiver.extend(Listing) } if ours?(call)
          end

          def open_folder(call)
            return unless ours?(call)

            block = call.block
            return call.after = ->(folder) { folder.extend(Listing) } unless block

            call.block = proc { |folder| block.call(folder.extend(Listing)) }
          end

          def glob(call)
            flags = call.arguments[1] || call.options[:flags]
            return if flags.is_a?(Integer) && flags.anybits?(File::FNM_NOESCAPE)

            rewritten(call, call.arguments.first(1).flatten(1))&.then { call.arguments[0] = _1 }
          end

          def glob_all(call) = rewritten(call, call.arguments)&.then { call.arguments = _1 }

          def arranged(names)
            names.map { spelt(_1, _1.encoding) }
                 .sort_by { [_1.b.match?(/\A\.\.?\z/) ? 0 : 1, _1.b.upcase, _1.b] }
          end

          private

          def ours?(call)
            path = Game.path_in(call.arguments[0])
            return false unless path && Game.locate(call)

            # The game will join these names to its path.
            joinable = path.ascii_only? || path.encoding == Encoding::Windows_31J
            Game.declared_encoding&.then { call.options[:encoding] ||= _1 } if joinable
            true
          end

          # Ruby labels a name's bytes without converting them.
          def spelt(name, encoding)
            return name if name.ascii_only? || [Encoding::BINARY, Encoding::US_ASCII].include?(encoding)

            text = Paths.utf8(name.b)
            text.include?("\uFFFD") ? name : text.encode(encoding)
          rescue EncodingError
            name
          end

          # The patterns to use, or nil if none of them is the game's.
          def rewritten(call, given)
            base = base_of(call) or return
            patterns = given.map { Pattern.for_windows(_1, base) }
            return if patterns.none?

            tidy(call, given.filter_map { Game.path_in(_1) })
            patterns.zip(given).flat_map { |ours, theirs| ours || [theirs] }
          end

          def base_of(call)
            given = call.options[:base]
            return '.' if given.nil? || given == ''

            path = Game.path_in(given) or return
            found = Paths.locate(path, true) or return path
            call.options[:base] = found unless found.equal?(path) || given.is_a?(Dir)
            found
          end

          # '*.{png,PNG}' has to find each file once.
          def tidy(call, patterns)
            block = call.block
            call.block = nil
            call.after = lambda do |found|
              found = found.uniq if patterns.any? { _1.b.include?('{') }
              found = found.map { spelt(_1, patterns.first.encoding) }
              block ? found.each(&block).then { nil } : found
            end
          end
        end
      end
    end
  end
end
