# frozen_string_literal: true

module Kagari
  module Internal
    module Packed
      # A pack's gems are already chosen, and on the load path. What a game asks of RubyGems and Bundler to
      # that end has nothing left to do.
      module ChosenGems
        STAND_INS = File.expand_path('stand_ins', __dir__.to_s)

        # Included in Object.
        module Activation
          private

          def gem(*) = true
        end

        class << self
          # What Bundler.require loads.
          attr_reader :features

          def install(features, rubygems:)
            @features = features
            require 'rubygems' if rubygems
            # RubyGems loads these, so programs forget to.
            %i[Monitor MonitorMixin].each { Object.autoload(_1, 'monitor') }
            $LOAD_PATH.unshift(STAND_INS)
            Object.include(Activation)
          end
        end
      end
    end
  end
end
