# frozen_string_literal: true

# DXRuby's classes, which both `require 'dxruby'` and `require 'kagari'` define.
require_relative 'native'
require_relative 'error_dialog'
require_relative 'main_folder'
require_relative 'hooks'
require_relative '../../dxruby/constants'

Dir.glob('../../dxruby/*.rb', base: __dir__).each { |part| require_relative part }

require_relative 'twins'

module DXRuby
  # Games extend our classes with a top-level `class Sprite`. From Ruby 3.2 that finds only Object's own
  # constants, and would make a new, empty class.
  def self.included(base)
    return unless base == Object

    constants.each do |name|
      value = const_get(name)
      Object.const_set(name, value) if value.is_a?(Module) && !Object.const_defined?(name, false)
    end
  end
  private_class_method :included
end

Object.include(DXRuby) unless defined?($dxruby_no_include) && $dxruby_no_include # rubocop:disable Style/GlobalVars
