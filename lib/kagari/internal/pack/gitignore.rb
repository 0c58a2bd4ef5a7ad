# frozen_string_literal: true

module Kagari
  module Internal
    module Pack
      # The rules of the .gitignore files that govern one folder. Git itself is seldom on a beginner's
      # machine.
      class Gitignore
        # As Git does, on the systems whose files ignore case.
        FLAGS = File::FNM_PATHNAME | File::FNM_DOTMATCH |
                (RUBY_PLATFORM.match?(/mingw|mswin|darwin/) ? File::FNM_CASEFOLD : 0)

        # One line.
        class Rule
          def initialize(line, folder)
            @folder = File.join(folder, '')
            @ignores = !line.start_with?('!')
            @folders_only = line.end_with?('/')
            pattern = line.delete_prefix('!').delete_suffix('/')
            pattern = pattern.include?('/') ? pattern.delete_prefix('/') : "**/#{pattern}"
            @pattern = pattern.end_with?('/**') ? "#{pattern}/*" : pattern
          end

          def ignores? = @ignores

          def match?(path, folder)
            (folder || !@folders_only) && File.fnmatch?(@pattern, path.delete_prefix(@folder), FLAGS)
          end
        end

        # Those of the repository that the folder is in. One that ignores the folder itself has no say in it.
        def self.above(folder)
          chain = [folder]
          until File.exist?("#{chain.first}/.git")
            return new if File.dirname(chain.first) == chain.first

            chain.unshift(File.dirname(chain.first))
          end
          chain.zip(chain.drop(1)).reduce(new) do |outer, (parent, child)|
            next outer unless child

            outer.entering(parent).then { _1.ignore?(child, folder: true) ? (return new) : _1 }
          end
        end

        def initialize(rules = [])
          @rules = rules
        end

        def entering(folder)
          path = File.join(folder, '.gitignore')
          File.file?(path) ? Gitignore.new(@rules + patterns_in(path).map { Rule.new(_1, folder) }) : self
        end

        def ignore?(path, folder:) = @rules.reverse_each.find { _1.match?(path, folder) }&.ignores? || false

        private

        # PowerShell writes UTF-16, and an older Notepad Shift_JIS.
        def patterns_in(path)
          text = File.read(path, mode: 'rb:BOM|UTF-8')
          text.force_encoding(Encoding::Windows_31J) unless text.valid_encoding?
          text = text.encode(Encoding::UTF_8, invalid: :replace, undef: :replace).delete("\0")
          text.lines(chomp: true).map { _1.sub(/(?<!\\) +\z/, '') }.grep_v(/\A(#|\z)/)
        end
      end
    end
  end
end
