# frozen_string_literal: true

# DXRuby's classes and Kagari's own.
require_relative 'dxruby_classes'

on_request = %w[../cli.rb ../particle_factory.rb ../testing.rb]
(Dir.glob('../*.rb', base: __dir__) - on_request).each { |part| require_relative part }
