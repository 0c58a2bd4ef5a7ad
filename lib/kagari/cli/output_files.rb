# frozen_string_literal: true

module Kagari
  module Internal
    module CLI
      # Refuses an output that cannot or must not be written: now, not after an hour of play.
      class OutputFiles
        # +inputs+ maps what each file is, such as "the game's script", to its path.
        def initialize(inputs)
          require_relative '../internal/native'
          @taken = inputs.transform_values { |path| [found(path)] }
        end

        # Returns the absolute path.
        def add(flag, name)
          path = File.absolute_path(name)
          # A DXRuby game writes to the file that Windows would.
          spellings = [path, found(path)].map { |spelling| real(spelling) }
          problem = obstacle(path) || clash(spellings)
          raise Failure, "cannot write #{name}: #{problem}" if problem

          @taken["the file for #{flag}"] = spellings
          path
        end

        private

        def found(path)
          Paths.resolve(path)
        rescue DXRuby::DXRubyError => e
          raise Failure, e.message
        end

        def real(path)
          File.realdirpath(path)
        rescue SystemCallError
          path
        end

        def obstacle(path)
          folder = File.dirname(path)
          if File.directory?(path) then 'it is a folder'
          elsif !File.directory?(folder) then "there is no folder #{folder}"
          elsif !File.writable?(folder) then "#{folder} is not writable"
          elsif read_only?(path) then 'it is read-only'
          end
        end

        def read_only?(path)
          File.exist?(path) && (!File.writable?(path) || File.stat(path).mode.nobits?(0o222))
        end

        def clash(spellings)
          role, = @taken.find { |_, paths| paths.product(spellings).any? { |one, other| same?(one, other) } }
          return "it is #{role}" if role

          'it is a Ruby script' if spellings.any? { File.exist?(_1) && _1.b.match?(/\.rbw?\z/i) }
        end

        def same?(one, other)
          File.identical?(one, other) || (!File.exist?(one) && one.b.casecmp?(other.b))
        end
      end
    end
  end
end
