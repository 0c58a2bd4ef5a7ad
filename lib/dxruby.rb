# frozen_string_literal: true

require_relative 'kagari/internal/native'
require_relative 'kagari/internal/hooks'

Dir.glob('dxruby/*.rb', base: __dir__).each { |part| require_relative part }

Object.include(DXRuby)
