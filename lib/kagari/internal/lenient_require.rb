# frozen_string_literal: true

require_relative 'native'

module Kagari
  module Internal
    # Gives `require`, `require_relative` and `load` a second try, reading the path as Windows would.
    module LenientRequire
      # Games keep the Windows binaries of these beside their scripts.
      OURS = %w[dxruby ayame].freeze
      LIB = File.expand_path('../..', __dir__.to_s)

      class << self
        # The file to load in place of `name`, which failed with `error`. Raises the error if there is none.
        def substitute(name, error, suffix)
          path = Paths.utf8(name)
          script = script_for(path.downcase.end_with?(suffix) ? path : path + suffix, suffix.empty?)
          # When the error is not about the name, the script was found and failed by itself.
          found = script ? (script if error.path&.b == File.path(name).b) : our_library(path)
          found or raise error
        end

        def beside(location, name)
          base = location&.absolute_path || location&.path
          raise LoadError, 'cannot infer basepath' if base.nil? || base.start_with?('(eval')

          system_path(File.absolute_path(Paths.utf8(name).b, File.dirname(base).b))
        end

        # Ruby's `require` refuses a script named GAME.RB.
        def load_once(script)
          return false if $LOADED_FEATURES.include?(script)

          $LOADED_FEATURES << script
          Kernel.load(script)
        end

        private

        def script_for(path, try_current_folder)
          folders = path.match?(%r{\A\.{0,2}[/\\]}) ? [] : $LOAD_PATH.map { |folder| Paths.utf8(folder) }
          candidates = folders.map { |folder| File.join(folder, path) }
          candidates << path if folders.empty? || try_current_folder
          found = candidates.lazy.map { |candidate| resolve(candidate) }.find { |file| File.file?(file) }
          found && system_path(File.absolute_path(found.b, Dir.pwd.b))
        end

        def resolve(path)
          Paths.resolve(path)
        rescue DXRuby::DXRubyError => e
          raise LoadError, e.message, cause: nil
        end

        def our_library(path)
          name = File.basename(path.tr('\\', '/').downcase, '.so')
          File.join(LIB, "#{name}.rb") if OURS.include?(name)
        end

        def system_path(bytes) = bytes.force_encoding(Encoding.find('filesystem') || Encoding::UTF_8)
      end

      # Included in Object, ahead of Kernel, so that RubyGems and Bundler can still replace Kernel's. Any
      # constant in here would be a top-level name.
      module Methods
        private

        # The second try is outside the `rescue`, so that a script's own errors get no false cause.
        def require(name)
          other = name
          begin
            return super
          rescue LoadError => e
            other = LenientRequire.substitute(name, e, '.rb')
          end
          other.end_with?('.rb') ? super(other) : LenientRequire.load_once(other)
        end

        def require_relative(name) = require(LenientRequire.beside(caller_locations(1, 1)&.first, name))

        def load(name, wrap = false) # rubocop:disable Style/OptionalBooleanParameter
          other = name
          begin
            return super
          rescue LoadError => e
            other = LenientRequire.substitute(name, e, '')
          end
          super(other, wrap)
        end
      end

      Object.include(Methods)
    end
  end
end
