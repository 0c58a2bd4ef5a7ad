# frozen_string_literal: true

# Kernel's own `require`, since the rule in front of it is what loads this file.
Kernel.instance_method(:require).bind_call(self, 'bundler')

module Kagari
  module Internal
    module Windows
      # Kagari stands in for some of a Gemfile's gems, so Bundler is not to look for them. The others keep
      # their locked versions.
      module Gemfile
        STAND_INS = %w[dxruby chipmunk].freeze

        # Those that the Gemfile names, each with the options on its line.
        def self.named = @named ||= {}

        # The language of a Gemfile.
        module Dsl
          def gem(name, *arguments)
            return super unless STAND_INS.include?(name)

            Gemfile.named[name] = arguments.last.is_a?(Hash) ? arguments.last : {}
            Bundler::Definition.no_lock = true # The lock file must still suit DXRuby itself.
          end

          # Such a Gemfile names the Ruby that DXRuby's binary was built for.
          def to_definition(*)
            @ruby_version = nil if Gemfile.named.key?('dxruby')
            super
          end
        end

        # Bundler.require.
        module Runtime
          def require(*groups)
            Gemfile.named.each { |name, options| Kernel.require(name) if options.fetch(:require, true) }
            super
          end
        end

        # A packed game has a stand-in for Bundler, which reads no Gemfile.
        if Bundler.const_defined?(:Dsl, false)
          Bundler::Dsl.prepend(Dsl)
          Bundler::Runtime.prepend(Runtime)
        end
      end
    end
  end
end
