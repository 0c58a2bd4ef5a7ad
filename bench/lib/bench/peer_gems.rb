# frozen_string_literal: true

module Bench
  # The Ruby game libraries that Kagari is compared with. They are built on first use, below build/.
  module PeerGems
    # Ruby2D 1.0 needs Ruby 4.0.
    VERSIONS = { 'gosu' => '1.4.6', 'ruby2d' => '0.12.1' }.freeze
    FOLDER = File.expand_path("../../../build/peer_gems/#{RbConfig::CONFIG.fetch('ruby_version')}", __dir__)

    # The environment in which a contender can require them.
    def self.env
      VERSIONS.each { |name, version| install(name, version) }
      { 'GEM_PATH' => [FOLDER, *Gem.path].join(File::PATH_SEPARATOR) }
    end

    def self.install(name, version)
      return if File.exist?(File.join(FOLDER, "specifications/#{name}-#{version}.gemspec"))

      puts "Building the #{name} gem, which takes some minutes."
      installed = system(RbConfig.ruby, '-S', 'gem', 'install', name, '--version', version, '--no-document',
                         '--install-dir', FOLDER)
      raise Failure, "could not install the #{name} gem" unless installed
    end
    private_class_method :install
  end
end
