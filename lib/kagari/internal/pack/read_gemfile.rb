# frozen_string_literal: true

# Prints, as JSON, the gems of the default group of the Gemfile that BUNDLE_GEMFILE names. It installs
# nothing.
require_relative '../windows/gemfile'

module Kagari
  module Internal
    begin
      Bundler.ui = Bundler::UI::Silent.new
      definition = Bundler.definition
      specs = definition.specs_for([:default]).to_a
    rescue Bundler::BundlerError => e
      abort e.message
    end
    require_relative '../pack'

    named = definition.dependencies.select { _1.groups.include?(:default) && _1.should_include? }
    automatic = Windows::Gemfile.named.transform_values { _1.fetch(:require, true) ? nil : [] }
    automatic.update(named.to_h { [_1.name, _1.autorequire == [true] ? nil : _1.autorequire] })
    puts '', JSON.generate(gems: specs.map { Pack::AvailableGems::Entry.describe(_1) }, automatic:)
  end
end
