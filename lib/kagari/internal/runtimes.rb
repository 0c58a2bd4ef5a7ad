# frozen_string_literal: true

require_relative 'extensions'

module Kagari
  module Internal
    # What `kagari pack` copies for each platform. A prebuilt gem has them all, and a checkout builds them.
    module Runtimes
      PLATFORMS = %w[x64-mingw-ucrt x86_64-linux-gnu].freeze
      RUBY = '3.3'

      # Each of its parts is an absolute path.
      class Runtime
        attr_reader :folder

        def initialize(folder)
          @folder = folder
        end

        def launcher
          File.join(@folder, File.exist?("#{@folder}/launcher.exe") ? 'launcher.exe' : 'launcher')
        end

        def ruby = File.join(@folder, 'ruby')
        def licenses = File.join(@folder, 'licenses')

        # A prebuilt gem does not hold its own engine and assets twice.
        def native = first_folder("#{@folder}/native", Extensions::PREBUILT)
        def assets = first_folder(File.expand_path('../assets', @folder), Extensions::ASSETS)

        private

        def first_folder(own, shared) = File.directory?(own) ? own : shared
      end

      class << self
        def find(platform)
          places = ENV['KAGARI_RUNTIMES']&.then { [_1] } || %w[runtimes dist/runtimes].map { in_root(_1) }
          folder = places.map { File.expand_path(platform, _1) }.find { File.directory?(_1) }
          Runtime.new(folder) if folder
        end

        # Nil outside a checkout.
        def build_command(platform)
          [in_root('bin/release'), '--runtime', platform] if File.file?(in_root('bin/release'))
        end

        private

        def in_root(path) = File.join(Extensions::ROOT, path)
      end
    end
  end
end
