# frozen_string_literal: true

require 'rbconfig'

build = ENV.fetch('KAGARI_BUILD_DIR') { File.expand_path('../../../build', __dir__) }
require File.join(build, 'ruby', RbConfig::CONFIG.fetch('ruby_version'), 'kagari_native')
