# frozen_string_literal: true

# Kernel's own `require`, since the rule in front of it is what loads this file.
Kernel.instance_method(:require).bind_call(self, 'bundler')

module Kagari
  module Internal
    module Windows
      # Kagari stands in for a Gemfile's dxruby, so Bundler is not to look for that gem. The other gems keep
      # their locked versions.
      module Gemfile
        class << self
          # The options on the Gemfile's line for dxruby, if it has one.
          attr_accessor :dxruby
        end

        # The language of a Gemfile.
        module Dsl
          def gem(name, *arguments)
            return super unless name == 'dxruby'

            Gemfile.dxruby = arguments.last.is_a?(Hash) ? arguments.last : {}
            Bundler::Definition.no_lock = true # The lock file must still suit DXRuby itself.
          end
        end

        # Such a Gemfile names the Ruby that DXRuby's binary was built for.
        module Definition
          def validate_ruby! = Gemfile.dxruby ? nil : super
        end

        # Bundler.require.
        module Runtime
          def require(*groups)
            options = Gemfile.dxruby
            Kernel.require('dxruby') if options&.fetch(:require, true)
            super
          end
        end

        Bundler::Dsl.prepend(Dsl)
        Bundler::Definition.prepend(Definition)
        Bundler::Runtime.prepend(Runtime)
      end
    end
  end
end
