# frozen_string_literal: true

# Kagari's own names stay out of a program's way.
module Kagari
  module Internal
    # Our win32ole.rb and Win32API.rb come first on the load path, and on Windows must not hide the real ones.
    module RealLibrary
      OURS = File.expand_path('../../..', __dir__.to_s)

      class << self
        # False where there is none, as with Win32API since Ruby 3.0.
        def require(name)
          return false unless RUBY_PLATFORM.match?(/mingw|mswin|cygwin/)

          found = others(name, $LOAD_PATH).first || others(name, gem_folders(name)).first
          Kernel.require(found) if found
          !found.nil?
        end

        private

        def others(name, folders)
          files = folders.reject { File.identical?(_1, OURS) }.product(%w[rb so])
          files.map { |folder, ext| File.expand_path("#{name}.#{ext}", folder) }.select { File.file?(_1) }
        end

        def installed(name) = defined?(Gem) && Gem::Specification.find_all_by_name(name).first

        def gem_folders(name)
          spec = installed(name.downcase)
          spec&.activate
          spec ? spec.full_require_paths : []
        end
      end
    end
  end

  private_constant :Internal
end
