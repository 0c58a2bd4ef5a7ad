# frozen_string_literal: true

require_relative 'steps'

module Release
  # Tools from conda-forge, which are installed in the cache when they are first asked for.
  module Conda
    extend Steps

    # The Rubies that a gem has a binding for.
    RUBIES = { '3.1' => '3.1.2', '3.2' => '3.2.2', '3.3' => '3.3.6', '3.4' => '3.4.8',
               '4.0' => '4.0.6' }.freeze

    # Returns the folder that holds the packages.
    def self.install(name, *packages)
      folder = File.join(CACHE, 'tools', name)
      step("tools/#{name}", packages) do
        rm_rf(folder)
        run('micromamba', 'create', '--quiet', '--yes', '--prefix', folder, '--override-channels',
            '--channel', 'conda-forge', *packages)
      end
      folder
    end

    def self.ruby(version) = install("ruby-#{version}", "ruby=#{RUBIES.fetch(version)}")
  end
end
