# frozen_string_literal: true

module Kagari
  module Internal
    class Watch
      # A Ruby file as a list of statements, so that a reload can run only what has changed. Running it all
      # again would reset the score, restart the music and open a second game inside the first.
      class Source
        # One statement at the top level or in a class. +scope+ is the names of the classes round it.
        class Statement
          VISIBILITIES = %i[private protected public module_function private_class_method].freeze

          attr_reader :node, :scope, :text

          def initialize(node, scope, text)
            @node = node
            @scope = scope
            @text = text
          end

          def key = [scope, text]
          def method_name = (node.children.first if node.type == :DEFN)
          def constant = (node.children.first if node.type == :CDECL && node.children.first.is_a?(Symbol))
          def local? = %i[LASGN MASGN].include?(node.type) && text.match?(/\A[a-z_]/)

          def definition?
            %i[DEFN DEFS].include?(node.type) ||
              (%i[VCALL FCALL].include?(node.type) && VISIBILITIES.include?(node.children.first))
          end
        end

        attr_reader :statements

        def initialize(text)
          @text = text
          @bytes = text.b
          @line_starts = [0]
          @bytes.each_line { |line| @line_starts << (@line_starts.fetch(-1) + line.size) }
          @statements = []
          @made_parents = []
          collect(RubyVM::AbstractSyntaxTree.parse(text), [], @bytes.size)
        end

        # The statements that are not among +known+ keys, and the constants that are worked out from those.
        def changes(known)
          names = []
          statements.select do |statement|
            changed = !known.include?(statement.key) ||
                      (statement.constant && statement.text.scan(/\w+/).intersect?(names))
            names << statement.constant.to_s if changed && statement.constant
            changed
          end
        end

        # The text with +skipped+ switched off. Every line keeps its number.
        def without(skipped)
          insertions = Hash.new('')
          skipped.each do |statement|
            insertions[start(statement.node)] += '(false && ('
            insertions[finish(statement.node)] += '))'
          end
          # In `class Point < Struct.new(:x)`, a second Struct would be a superclass mismatch.
          @made_parents.each { |name, at| insertions[at] += "defined?(#{name}) ? #{name}.superclass : " }
          bytes = @bytes.dup
          insertions.keys.sort.reverse_each { |at| bytes.insert(at, insertions[at]) }
          bytes.force_encoding(@text.encoding)
        end

        private

        def start(node) = @line_starts.fetch(node.first_lineno - 1) + node.first_column
        def finish(node) = @line_starts.fetch(node.last_lineno - 1) + node.last_column
        def text_of(node) = @bytes[start(node)...finish(node)].to_s

        # +limit+ is where the next statement starts.
        def collect(node, scope, limit)
          case node&.type
          when nil, :BEGIN then nil
          when :SCOPE then collect(node.children.last, scope, limit)
          when :BLOCK, :ENSURE then collect_each(node.children.compact, scope, limit)
          when :RESCUE then collect_each(node.children.values_at(0, 2).compact, scope, limit)
          when :CLASS, :MODULE, :SCLASS then collect_class(node, scope)
          else collect_statement(node, scope, limit)
          end
        end

        def collect_each(nodes, scope, limit)
          nodes.zip(nodes.drop(1)) { |node, after| collect(node, scope, after ? start(after) : limit) }
        end

        def collect_class(node, scope)
          name = text_of(node.children.first)
          parent = node.children[1] if node.type == :CLASS
          @made_parents << [name, start(parent)] if parent && !%i[CONST COLON2 COLON3].include?(parent.type)
          collect(node.children.last, [*scope, name], finish(node))
        end

        # The body of a heredoc lies after its statement's end.
        def collect_statement(node, scope, limit)
          text = text_of(node)
          text = @bytes[start(node)...limit].to_s.rstrip if text.match?(/<<[~-]?['"A-Z]/)
          statements << Statement.new(node, scope, text) unless text.empty?
        end
      end
    end
  end
end
