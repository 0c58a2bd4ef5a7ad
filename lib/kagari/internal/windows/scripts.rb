# frozen_string_literal: true

require_relative '../interceptor'
require_relative 'game'

module Kagari
  module Internal
    module Windows
      # `require`, `require_relative`, `load` and, through `require`, `autoload`. A script with no exact
      # match is looked for as Windows would, in any folder, since loading can cost no data.
      module Scripts
        RULES = { require: :feature, require_relative: :neighbour, load: :script, gem: :gem_named }.freeze

        # Included in Object, ahead of Kernel, so that RubyGems and Bundler can still replace Kernel's. Any
        # constant in here would be a top-level name.
        module Methods; end

        @followers = {}

        class << self
          def install
            @for_good = true
            anticipate
            RULES.each { |name, rule| Interceptor.replace(Kernel.singleton_class, [name], self, rule) }
            require_relative 'gemfile' if Object.const_defined?(:Bundler)
          end

          # For the lines of a game that come before it says whether it is DXRuby's.
          def anticipate
            return if Methods.private_method_defined?(:require)

            RULES.each { |name, rule| Interceptor.override(Methods, [name], self, rule) }
            Methods.__send__(:private, *RULES.keys)
            Object.include(Methods)
          end

          def withdraw
            Methods.private_instance_methods.each { Methods.remove_method(_1) } unless @for_good
          end

          def on_require(name, &block) = @followers[name] = block

          def feature(call)
            name = name_in(call) or return
            @followers[name]&.then { |follow| call.after = ->(result) { result.tap { follow.call } } }
            require_relative 'gemfile' if name.match?(%r{\Abundler(/setup|/inline)?(\.rb)?\z}i)
            kind, path = $LOAD_PATH.resolve_feature_path(call.arguments[0])
            return as_loaded(path.to_s)&.then { call.arguments[0] = _1 } if kind == :rb

            found = search(with_extension(name), on_load_path(name)) unless kind
            redirect(call, found || our_library(name))
          end

          def neighbour(call)
            name = name_in(call) or return
            location = caller_locations(1, 1)&.first
            base = location&.absolute_path || location&.path
            return if base.nil? || base.start_with?('(eval', '-e')

            folders = anchored?(name, %r{\A[/\\]}) ? [nil] : [Paths.utf8(File.dirname(base))]
            redirect(call, search(with_extension(name), folders) || our_library(name))
          end

          def script(call)
            name = name_in(call) or return
            folders = on_load_path(name) | [nil]
            return if folders.any? { exact?(joined(_1, name)) }

            search(name, folders)&.then { call.arguments[0] = _1 }
          end

          def gem_named(call)
            call.instead = -> { false } if call.arguments[0] == 'dxruby'
          end

          private

          # Only the main Ractor may read the load path.
          def name_in(call)
            Game.path_in(call.arguments[0])&.then { Paths.utf8(_1) } if Ractor.current == Ractor.main
          end

          def anchored?(name, start = %r{\A\.{0,2}[/\\]}) = name.match?(start) || File.absolute_path?(name)
          def on_load_path(name) = anchored?(name) ? [nil] : $LOAD_PATH.map { Paths.utf8(_1) }
          def with_extension(name) = name.downcase.end_with?('.rb') ? name : "#{name}.rb"
          def joined(folder, name) = folder ? "#{folder}/#{name}" : name
          def exact?(path) = Paths.exist?(path) && File.file?(path)

          def search(name, folders)
            folders.each do |folder|
              found = Paths.resolve(joined(folder, name))
              next unless exact?(found)

              path = File.absolute_path(found.b, File.absolute_path?(found) ? '/' : Dir.pwd.b)
              return path.force_encoding(Encoding.find('filesystem') || Encoding::UTF_8)
            end
            nil
          rescue DXRuby::DXRubyError => e
            raise LoadError, e.message, cause: nil
          end

          # Games keep the Windows binaries of DXRuby and its add-ons beside their scripts.
          def our_library(name)
            stem = File.basename(name.tr('\\', '/').downcase, '.so')
            return if REAL && stem.start_with?('win32')

            found = Paths.resolve(File.join(Paths.utf8(Game::OUR_LIBRARY), with_extension(stem)))
            found if exact?(found)
          end

          # Where the system itself ignores case, Ruby would load a script again for each spelling.
          def as_loaded(path)
            $LOADED_FEATURES.find { _1.casecmp(path)&.zero? && _1 != path && File.identical?(_1, path) }
          end

          def redirect(call, found)
            return unless found

            path = as_loaded(found) || found
            call.arguments[0] = path
            call.instead = -> { load_once(path) } unless path.end_with?('.rb')
          end

          # Ruby's `require` refuses a script named GAME.RB.
          def load_once(path)
            return false if $LOADED_FEATURES.include?(path)

            $LOADED_FEATURES << path
            Kernel.load(path)
          rescue StandardError, ScriptError
            $LOADED_FEATURES.delete(path)
            raise
          end
        end
      end
    end
  end
end
