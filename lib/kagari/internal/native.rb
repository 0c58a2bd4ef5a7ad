# frozen_string_literal: true

require 'rbconfig'

# A checkout builds the extension in build/. RubyGems puts it on the load path.
root = File.expand_path('../../..', __dir__.to_s)
build = File.expand_path(ENV.fetch('KAGARI_BUILD_DIR', 'build'), root)
built = File.join(build, 'ruby', RbConfig::CONFIG.fetch('ruby_version'), 'kagari_native')
extension = [built, 'kagari_native'].find { |feature| $LOAD_PATH.resolve_feature_path(feature) }
raise LoadError, "Kagari is not built for Ruby #{RUBY_VERSION}: run #{root}/bin/setup" unless extension

require extension
