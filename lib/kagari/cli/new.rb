# frozen_string_literal: true

require 'fileutils'
require 'optparse'

module Kagari
  module Internal
    module CLI
      # `kagari new`
      module New
        TEMPLATE = File.expand_path('../template', __dir__.to_s)
        FILES = { 'main.rb' => 'main.rb.txt', 'test/game_test.rb' => 'game_test.rb.txt',
                  'README.md' => 'README.txt', '.gitignore' => 'gitignore.txt' }.freeze

        class << self
          def call(argv)
            folder = folder_from(argv)
            create(folder)
            word = shell_word(folder.start_with?('-') ? "./#{folder}" : folder)
            puts "Made #{folder}. To play it and test it#{', in that folder' unless word}:", ''
            puts "  cd #{word}" if word
            puts '  kagari run main.rb --watch', '  ruby test/game_test.rb'
          end

          private

          # Shellwords would put a backslash before every Japanese letter. On Windows, Command Prompt and
          # PowerShell share only double quotes, and nil is for a name that one of them would still expand.
          def shell_word(name)
            return name if name.match?(%r{\A[[:word:]./-]+\z})
            return "'#{name.gsub("'") { "'\\''" }}'" unless Gem.win_platform?

            %("#{name}") unless name.match?(/[%!$`\[\]“”„]/)
          end

          def folder_from(argv)
            flags = OptionParser.new("Usage: kagari new NAME\n\nMakes a game and its test in a new folder.")
            flags.version = VERSION
            name, extra = flags.parse(argv.map(&:b)).map { |word| String.new(word, encoding: Encoding::UTF_8) }
            raise Failure, 'name the game, as in `kagari new my_game`' if name.nil? || name.b.strip.empty?
            raise Failure, "unexpected #{extra.inspect}; put a name with spaces in quotes" if extra
            return name if name.valid_encoding? && !name.match?(/[[:cntrl:]]/)

            raise Failure, "the name must be one line of UTF-8 text, not #{name.inspect}"
          rescue OptionParser::ParseError => e
            raise Failure, e.message
          end

          def create(folder)
            expect_room(folder)
            title = File.basename(File.absolute_path(folder.b, Dir.pwd.b)).force_encoding(Encoding::UTF_8).scrub
            write(folder, FILES.transform_values { |template| fill(template, title) })
          rescue SystemCallError => e
            raise Failure, "cannot make #{folder}: #{e.message.sub(/ @ .*/m, '')}"
          end

          def expect_room(folder)
            return unless File.exist?(folder) || File.symlink?(folder)
            return if File.directory?(folder) && (Dir.children(folder) - ['.git']).empty?

            raise Failure, "#{folder} already exists and is not an empty folder; nothing was changed"
          end

          # The title goes into Ruby in single quotes, where only these two characters mean anything.
          def fill(template, title)
            literal = "'#{title.gsub(/['\\]/) { |special| "\\#{special}" }}'"
            heading = title.gsub(/[\\`*_<>\[\]&#]/) { |special| "\\#{special}" }
            File.read(File.join(TEMPLATE, template), encoding: Encoding::UTF_8)
                .gsub(/\{\{(?:literal|heading)\}\}/, '{{literal}}' => literal, '{{heading}}' => heading)
          end

          # A full disk leaves nothing in the way of a second try.
          def write(folder, files)
            written = []
            begin
              files.each { |name, text| write_new(File.join(folder, name), text) { |path| written << path } }
            rescue SystemCallError
              FileUtils.rm_f(written)
              FileUtils.rmdir(File.join(folder, 'test')) if written.size > 1
              raise
            end
          end

          def write_new(path, text)
            FileUtils.mkdir_p(File.dirname(path))
            File.open(path, 'wbx') do |file|
              yield path
              file.write(text)
            end
          end
        end
      end
    end
  end
end
