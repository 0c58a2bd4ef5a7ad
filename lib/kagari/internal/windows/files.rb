# frozen_string_literal: true

require_relative '../interceptor'
require_relative 'game'
require_relative 'scripts'

module Kagari
  module Internal
    module Windows
      # The methods that ask about a file, or change it, without reading it. Pathname and FileUtils use them.
      module Files
        QUERIES = %i[
          blockdev? chardev? directory? empty? executable? executable_real? exist? exists? file? grpowned?
          owned? pipe? readable? readable_real? setgid? setuid? size? socket? sticky? symlink? world_readable?
          world_writable? writable? writable_real? zero? identical?
        ].freeze

        # Rules by name, with the methods that each serves.
        OF_FILE = {
          query: QUERIES,
          first: %i[atime birthtime ctime ftype lstat mkfifo mtime readlink size stat truncate],
          every: %i[chmod chown delete lchmod lchown link lutime unlink utime],
          rename: %i[rename], symlink: %i[symlink], real_path: %i[realdirpath realpath],
          separators: %i[absolute_path basename dirname expand_path extname split]
        }.freeze
        OF_FILE_TEST = { query: QUERIES, first: %i[size] }.freeze
        OF_DIR = { query: %i[empty? exist? exists?],
                   first: %i[chdir chroot delete mkdir rmdir unlink] }.freeze
        OF_IO = { first: %i[binread binwrite sysopen write], copy: %i[copy_stream] }.freeze
        OF_KERNEL = { file_test: %i[test] }.freeze

        class << self
          def install
            { File.singleton_class => OF_FILE, Dir.singleton_class => OF_DIR, IO.singleton_class => OF_IO,
              FileTest => OF_FILE_TEST, FileTest.singleton_class => OF_FILE_TEST,
              Kernel => OF_KERNEL, Kernel.singleton_class => OF_KERNEL,
              IO => { first: %i[reopen] }, File::Stat => { first: %i[initialize] } }.each do |owner, rules|
              rules.each { |rule, names| Interceptor.replace(owner, names, self, rule) }
            end
            Scripts.on_require('zlib') { cover_zlib }
            cover_zlib
            File.__send__(:remove_const, :ALT_SEPARATOR)
            File.const_set(:ALT_SEPARATOR, '\\')
          end

          # Zlib opens its files without File.
          def cover_zlib
            return if @zlib_covered || !Object.const_defined?(:Zlib) || Object.autoload?(:Zlib)

            @zlib_covered = true
            %w[Zlib::GzipReader Zlib::GzipWriter].each do |name|
              Interceptor.replace(Object.const_get(name).singleton_class, %i[open], self, :first)
            end
          end

          def first(call) = Game.locate(call)
          def every(call) = call.arguments.each_index { Game.locate(call, _1) }
          def query(call) = call.arguments.each_index { Game.locate(call, _1, any_will_do: true) }
          def file_test(call) = [1, 2].each { Game.locate(call, _1, any_will_do: true) }

          # Ruby would empty the file before it reads it.
          def copy(call)
            given = call.arguments.first(2).map { Game.path_in(_1) }
            every(call)
            from, to = call.arguments.first(2).map { Game.path_in(_1) }
            return unless from && to && given != [from, to] && File.identical?(from, to)

            raise ArgumentError, "same file: #{given.join(' and ')}"
          end

          # A new name that leads back to the file itself is a change of case.
          def rename(call)
            wanted = Game.path_in(call.arguments[1])
            Game.locate(call)
            return unless Game.locate(call, 1) && wanted

            from, to = call.arguments.map { Game.path_in(_1) }
            return unless from && to && !to.equal?(wanted) && same_entry?(from, to)

            call.arguments[1] = File.join(File.dirname(to).b, File.basename(slashed(wanted)).b)
          end

          # A link's target is read from the link's own folder.
          def symlink(call)
            link = Game.path_in(call.arguments[1]) if Game.locate(call, 1)
            locate_from(File.dirname(link), call) if link
          end

          def real_path(call)
            Game.locate(call, 1)
            base = Game.path_in(call.arguments[1])
            base ? locate_from(base, call) : Game.locate(call)
          end

          # These only take a path apart, or join it to a folder.
          def separators(call)
            call.arguments.map! do |argument|
              path = Game.path_in(argument)
              next argument unless path&.b&.include?('\\') && !Paths.exist?(path) && Paths.locate(path, true)

              slashed(path)
            end
          end

          private

          # In Shift_JIS, a backslash's byte may be half of a character.
          def slashed(path)
            text = path.valid_encoding? && path.encoding != Encoding::BINARY ? path : Paths.utf8(path)
            text.tr('\\', '/')
          end

          def same_entry?(one, other)
            File.basename(one).b == File.basename(other).b &&
              File.identical?(File.dirname(one), File.dirname(other))
          end

          def locate_from(folder, call)
            path = Game.path_in(call.arguments[0]) or return
            return Game.locate(call) if File.absolute_path?(path)

            joined = "#{folder.b}/#{path.b}"
            found = Paths.locate(joined, false)
            call.arguments[0] = Game.relative(found, folder) if found && !found.equal?(joined)
          end
        end
      end
    end
  end
end
