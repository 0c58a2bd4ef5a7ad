# frozen_string_literal: true

require_relative 'kagari/internal/dxruby_classes'

on_request = %w[kagari/cli.rb kagari/particle_factory.rb kagari/testing.rb]
(Dir.glob('kagari/*.rb', base: __dir__) - on_request).each { |part| require_relative part }
