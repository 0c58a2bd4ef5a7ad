# frozen_string_literal: true

require 'rbconfig'

# Kagari's own names stay out of a program's way.
module Kagari
  module Internal
    # The compiled parts. A prebuilt gem has them in lib/kagari/native, and a checkout builds them in build/.
    # When it builds the source gem, RubyGems puts them on the load path.
    module Extensions
      ROOT = File.expand_path('../../..', __dir__.to_s)
      PREBUILT = File.expand_path('../native', __dir__.to_s)
      # The fonts and the sound font of a prebuilt gem.
      ASSETS = File.expand_path('../assets', __dir__.to_s)

      class << self
        def prebuilt? = File.directory?(PREBUILT)
        def load(name) = prebuilt? ? load_prebuilt(name) : load_built(name)

        private

        def load_prebuilt(name)
          extension = "#{PREBUILT}/#{RUBY_VERSION[/\A\d+\.\d+/]}/#{name}.so"
          unless File.exist?(extension)
            raise LoadError, "this Kagari has nothing for Ruby #{RUBY_VERSION}: install the gem again"
          end

          loader = "#{PREBUILT}/kagari_loader.so"
          require loader if File.exist?(loader)
          require extension
        end

        def load_built(name)
          build = File.expand_path(ENV.fetch('KAGARI_BUILD_DIR', 'build'), ROOT)
          built = File.join(build, 'ruby', RbConfig::CONFIG.fetch('ruby_version'), name)
          extension = [built, name].find { |feature| $LOAD_PATH.resolve_feature_path(feature) }
          unless extension
            raise LoadError,
                  "Kagari is not built for Ruby #{RUBY_VERSION}: run #{ROOT}/bin/setup"
          end

          require extension
        end
      end
    end
  end

  private_constant :Internal
end
