# frozen_string_literal: true

require 'rbconfig'
require_relative 'source'

module Kagari
  module Internal
    class Watch
      # Reloads the game's own Ruby files.
      class Code
        LIBRARIES = [File.expand_path('../../..', __dir__.to_s), *Gem.path,
                     *RbConfig::CONFIG.slice('rubylibprefix', 'rubyarchdir', 'sitedir', 'vendordir').values]
                    .freeze

        def self.own?(path) = LIBRARIES.none? { |folder| path.b.start_with?("#{folder}/".b) }

        def initialize(files, loops)
          @files = files
          @loops = loops
          @known = {}
          @methods = {}
        end

        def track(game)
          @main = File.realpath(game)
          add(game, @main)
          TracePoint.new(:script_compiled) do |event|
            code = event.instruction_sequence
            path = code.absolute_path
            add(code.path, path) if path && !event.eval_script && !@known.key?(path) && Code.own?(path)
          end.enable
        end

        private

        # +name+ is the file's __FILE__.
        def add(name, path)
          remember(path, Source.new(read(path)))
          @files.add(path) { reload(name, path) }
        rescue SyntaxError, SystemCallError
          nil # Ruby is about to report this itself.
        end

        # Ruby's -Ks flag shows in the external encoding.
        def read(path)
          shift_jis = Encoding.default_external == Encoding::Windows_31J
          File.read(path, mode: shift_jis ? 'rb:Windows-31J' : 'rb:BOM|UTF-8')
        end

        def remember(path, source)
          @known[path] = source.statements.to_h { |statement| [statement.key, true] }
          @methods[path] = source.statements.select(&:method_name).map { [_1.scope, _1.method_name] }
        end

        def reload(name, path)
          text = read(path)
          compile(text, name, path) # A SyntaxError from this names the file.
          source = Source.new(text)
          changes = source.changes(@known.fetch(path))
          # Should the run stop half way, only what both versions share is sure to be in force.
          @known[path] = @known.fetch(path).slice(*source.statements.map(&:key))
          keeping_constants(changes) { run(source.without(unchanged(source, changes, path)), name, path) }
          before = @methods.fetch(path)
          remember(path, source)
          (before - @methods.fetch(path)).each { |scope, method| remove_method(scope, method, name) }
        end

        # Only the main script's own local variables outlive a run.
        def unchanged(source, changes, path)
          (source.statements - changes).reject do |statement|
            statement.definition? || (statement.local? && !(path == @main && statement.scope.empty?))
          end
        end

        def run(text, name, path)
          verbose, $VERBOSE = $VERBOSE, nil
          @loops.reloading do
            path == @main ? TOPLEVEL_BINDING.eval(text, name) : compile(text, name, path).eval
          end
        ensure
          $VERBOSE = verbose
        end

        def compile(text, name, path) = RubyVM::InstructionSequence.compile(text, name, path)

        # Sprites and emitters hold a constant's old Image or Effect, so that takes on the new look.
        def keeping_constants(changes)
          statements = changes.select(&:constant)
          before = statements.map { |statement| value_of(statement) }
          yield
          statements.zip(before) do |statement, old|
            newer = value_of(statement)
            # `HERO = SHIP` only names another constant's value, which must stay as it is.
            next unless statement.text.match?(/\.(new|load|preset|with)/) && Assets.replace(old, newer)

            owner(statement.scope)&.then { |owner| rebind(owner, statement.constant, old) }
          end
        end

        def rebind(owner, name, value)
          owner.__send__(:remove_const, name)
          owner.const_set(name, value)
        end

        def value_of(statement)
          holder = owner(statement.scope)
          holder.const_get(statement.constant) if holder&.const_defined?(statement.constant, false)
        end

        def owner(scope)
          scope.reduce(Object) { |outer, name| inner(outer, name) }
        rescue NameError
          nil
        end

        def inner(outer, name) = name == 'self' ? outer.singleton_class : outer.const_get(name)

        # Unless it has moved to another file.
        def remove_method(scope, method, file)
          holder = owner(scope) or return
          return unless holder.method_defined?(method, false) || holder.private_method_defined?(method, false)

          holder.remove_method(method) if holder.instance_method(method).source_location&.first == file
        end
      end
    end
  end
end
