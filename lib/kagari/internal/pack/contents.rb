# frozen_string_literal: true

module Kagari
  module Internal
    module Pack
      # The files of one pack, by their names in it. Nothing is read or written until Output does it.
      class Contents
        # A copy of the file at +path+, or +bytes+, or with neither an empty folder.
        class Entry
          attr_reader :name

          def initialize(name, path: nil, bytes: nil, executable: false)
            @name = name
            @path = path
            @bytes = bytes
            @executable = executable
          end

          def folder? = !@path && !@bytes
          def mode = @executable || folder? ? 0o755 : 0o644
          def size = @path&.then { File.size(_1) } || @bytes.to_s.bytesize

          def read
            path = @path or return @bytes.to_s
            (reader = source(path)).read
          ensure
            reader&.close
          end

          def write_to(file)
            path = @path or return file.write(@bytes)
            reader = source(path)
            IO.copy_stream(reader, file)
          ensure
            reader&.close
          end

          private

          def source(path)
            File.open(path, 'rb')
          rescue SystemCallError => e
            raise Error, "cannot read #{path}: #{Pack.reason(e)}"
          end
        end

        def initialize
          @entries = {}
        end

        def entries = @entries.values.sort_by(&:name)
        def add(name, **options) = @entries[name] = Entry.new(name, **options)
        def copy(files, to:) = files.each { |name, path| add("#{to}/#{name}", path:) }

        def copy_folder(folder, to:)
          copy(folder.files, to:)
          folder.empty_folders.each { add("#{to}/#{_1}") }
        end
      end
    end
  end
end
