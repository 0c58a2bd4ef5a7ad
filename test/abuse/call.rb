# frozen_string_literal: true

require_relative 'specimens'

module Abuse
  # A call of a method. The receiver, the arguments, the keywords' values and the block are specimens.
  Call = Struct.new(:receiver, :name, :arguments, :keywords, :block) do
    def with(**changes) = dup.tap { |copy| changes.each { |field, value| copy[field] = value } }

    def with_argument(index, source) = with(arguments: arguments.dup.tap { _1[index] = source })

    def with_keyword(key, source) = with(keywords: keywords.merge(key => source))

    def to_s
      list = [name.inspect, *arguments, *keywords.map do |key, source|
        "#{key}: #{source}"
      end, *("&#{block}" if block)]
      "#{receiver}.__send__(#{list.join(', ')})"
    end

    # `objects` turns a source into an object. Returns the receiver and the result.
    def perform(objects)
      target = objects[receiver]
      values = arguments.map { objects[_1] }
      options = keywords.transform_values { objects[_1] }
      Specimens::Saboteur.victims = [target, *values, *options.values]
      [target, target.__send__(name, *values, **options, &(objects[block] if block))]
    end
  end

  # Finds the public API by reflection.
  module Api
    ROOTS = %w[DXRuby Kagari Ayame ParticleFactory CP DXRubyExtension].freeze
    # A program can call these with `send`, on an object that is already in use.
    CONSTRUCTORS = %i[initialize initialize_copy].freeze

    class << self
      def modules = ROOTS.flat_map { |name| below(Object.const_get(name)) }.reject { _1 <= Exception }

      # For each method its title, a call with no arguments, and the receivers to try it on.
      def calls_of(owner)
        states = [owner.name, *('Window.tap(&:close)' if owner == Window)]
        on_module = class_methods(owner).map { |name| ["#{owner}.#{name}", bare(owner.name, name), states] }
        return on_module unless owner.is_a?(Class)

        receivers = Specimens.states_of(owner.name)
        on_module + instance_methods(owner).map do |name|
          ["#{owner}##{name}", bare(receivers.first, name), receivers]
        end
      end

      # Every keyword that the signatures or the sources mention.
      def keywords
        @keywords ||= Dir.glob(File.expand_path('../../{lib,ext,docs}/**/*.{rb,cpp,md}',
                                                __dir__)).flat_map do |path|
          text = File.read(path, encoding: 'UTF-8')
          text.scan(/`(\w+):?`|symbol\("(\w+)"\)/).flatten.compact + text.scan(/%i\[(.*?)\]/m).join(' ').split
        end.grep(/\A[a-z][a-z_]*\z/).uniq.sort.map(&:to_sym)
      end

      private

      def bare(receiver, name) = Call.new(receiver, name, [], {}, 'proc { [440, 100] }')

      # Input inherits IME.
      def below(owner)
        inner = owner.constants(owner == DXRuby::Input).sort.map { owner.const_get(_1) }.grep(Module)
        [owner, *inner.select { _1.name.start_with?("#{owner.name}::") }.flat_map { below(_1) }]
      end

      # The camelCase twins are the same methods.
      def class_methods(owner)
        (owner.singleton_methods.grep_v(/[a-z][A-Z]/) | [:new].select { owner.respond_to?(_1) }).sort
      end

      def instance_methods(owner)
        own = owner.ancestors.take_while { ![Object, Struct].include?(_1) } - [Enumerable, Comparable]
        (own.flat_map { _1.public_instance_methods(false) }.grep_v(/[a-z][A-Z]/) | CONSTRUCTORS).sort
      end
    end
  end
end
