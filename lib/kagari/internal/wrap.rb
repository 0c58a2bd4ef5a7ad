# frozen_string_literal: true

module Kagari
  module Internal
    # Lets --watch and --stats listen in on methods, which so cost nothing without those flags.
    module Wrap
      # One call of a wrapped method.
      class Call
        attr_reader :receiver, :arguments, :keywords, :block

        def initialize(original, receiver, arguments, keywords, block)
          @original = original
          @receiver = receiver
          @arguments = arguments
          @keywords = keywords
          @block = block
        end

        # Runs the method as it was, with another block if one is given.
        def proceed(&other) = @original.bind_call(receiver, *arguments, **keywords, &other || block)
      end

      # The block runs in place of each method. A game that aliases or redefines one finds it where it was.
      def self.around(owner, names)
        names.each do |name|
          original = owner.instance_method(name)
          hidden = owner.private_method_defined?(name)
          owner.remove_method(name) if original.owner == owner
          owner.define_method(name) do |*arguments, **keywords, &block|
            yield Call.new(original, self, arguments, keywords, block), name
          end
          owner.__send__(:private, name) if hidden
        end
      end
    end
  end
end
