# frozen_string_literal: true

require 'rbconfig'

# Kagari's own names stay out of a program's way.
module Kagari
  module Internal
    # The compiled parts. A checkout builds them in build/, and RubyGems puts them on the load path.
    module Extensions
      ROOT = File.expand_path('../../..', __dir__.to_s)

      def self.load(name)
        build = File.expand_path(ENV.fetch('KAGARI_BUILD_DIR', 'build'), ROOT)
        built = File.join(build, 'ruby', RbConfig::CONFIG.fetch('ruby_version'), name)
        found = [built, name].find { |feature| $LOAD_PATH.resolve_feature_path(feature) }
        raise LoadError, "Kagari is not built for Ruby #{RUBY_VERSION}: run #{ROOT}/bin/setup" unless found

        require found
      end
    end
  end

  private_constant :Internal
end
