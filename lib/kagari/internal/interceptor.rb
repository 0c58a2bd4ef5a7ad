# frozen_string_literal: true

require_relative 'native'

module Kagari
  module Internal
    # Lets a rule see, and change, each call of one of Ruby's own methods. A rule is a method of a module that
    # takes a Call. It may run in any Ractor.
    module Interceptor
      # +instead+ is a Proc to run in place of the method. +after+ is one that turns its result into ours.
      Call = Struct.new(:receiver, :arguments, :options, :block, :instead, :after)

      # Replaces the methods where they are. A prepended module would loop for ever under the aliases that
      # games and test stubs make. Names that this Ruby lacks are passed over.
      def self.replace(owner, names, rules, rule)
        verbose, $VERBOSE = $VERBOSE, nil
        names.each do |name|
          hidden = owner.private_method_defined?(name, false)
          next unless hidden || owner.method_defined?(name, false)

          define(owner, name, owner.instance_method(name), rules, rule)
          owner.__send__(:private, name) if hidden
        end
      ensure
        $VERBOSE = verbose
      end

      # Defines methods that go on to `super`, always with the caller's own block.
      def self.override(owner, names, rules, rule) = names.each { define(owner, _1, nil, rules, rule) }
    end
  end
end
