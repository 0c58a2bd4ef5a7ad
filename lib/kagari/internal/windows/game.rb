# frozen_string_literal: true

require 'rbconfig'
require_relative '../native'

module Kagari
  module Internal
    module Windows
      # Whether this is Windows itself, which needs no help with paths or line ends.
      REAL = RUBY_PLATFORM.match?(/mingw|mswin/)

      # Tells the game's files from those of Ruby, its gems and the rest of the machine.
      module Game
        OUR_LIBRARY = File.expand_path('../../..', __dir__.to_s).freeze
        LIBRARIES = Ractor.make_shareable(
          [OUR_LIBRARY, *RbConfig::CONFIG.values_at('rubylibprefix', 'rubyarchdir', 'sitedir', 'vendordir'),
           *(Gem.path if defined?(Gem))].compact.map { |folder| "#{folder}/".b }
        )
        DEEPEST_LIBRARY_CALL = 24

        class << self
          # True under `kagari run -E`, which wins over what a script declares.
          attr_accessor :encoding_given

          def find_folders
            scripts = [caller_locations&.last&.absolute_path, Process.argv0, $PROGRAM_NAME]
                      .compact.select { File.file?(_1) }
            spellings = scripts.flat_map { [File.absolute_path(_1.b, Dir.pwd.b), File.realpath(_1)] }
            Paths.set_game_folders(spellings.map { File.dirname(_1) }, LIBRARIES)
          end

          # The text of a String or Pathname. Nil for whatever Ruby would not take as a file's name.
          def path_in(value)
            path = String === value ? value : path_of(value) # rubocop:disable Style/CaseEquality
            path if path&.encoding&.ascii_compatible? && !path.b.start_with?('|') && !path.b.include?("\0")
          end

          # Has an argument name the file that it would on Windows. True if that is in the game's folder.
          def locate(call, index = 0, any_will_do: false)
            path = path_in(call.arguments[index])
            found = path && Paths.locate(path, any_will_do)
            call.arguments[index] = found if found && !found.equal?(path)
            !found.nil?
          end

          # The way from a folder to a path.
          def relative(path, folder)
            to, from = names_in(path), names_in(folder)
            shared = to.zip(from).take_while { |one, other| one == other }.size
            way = [*Array.new(from.size - shared, '..'), *to.drop(shared)]
            (way.empty? ? +'.' : way.join('/')).force_encoding(Encoding::UTF_8)
          end

          # Windows-31J, if the script that made this call declares Shift_JIS.
          def declared_encoding
            script = (calling_script unless encoding_given) or return
            lines = File.binread(script, 512).to_s.lines
            comment = lines[lines.first&.start_with?('#!') ? 1 : 0]
            name = comment&.[](/\A\s*#.*?coding\s*[=:]\s*([\w.-]+)/i, 1)
            Encoding::Windows_31J if name&.match?(/\A(shift_jis|sjis|cp932|(cs)?windows-?31j|pck)\b/i)
          rescue SystemCallError
            nil # The code came from `eval` or `ruby -e`.
          end

          private

          def names_in(path) = File.absolute_path(path.b, Dir.pwd.b).b.split('/')

          def path_of(value)
            return unless Kernel === value && value.respond_to?(:to_path) # rubocop:disable Style/CaseEquality
            return if value.respond_to?(:to_io) || value.respond_to?(:to_open)

            String.try_convert(value.public_send(:to_path))
          end

          def calling_script
            caller_locations(1, DEEPEST_LIBRARY_CALL)&.each do |location|
              script = location.absolute_path || location.path
              return script if script && !script.b.start_with?('<internal:', *LIBRARIES)
            end
            nil
          end
        end
      end
    end
  end
end
