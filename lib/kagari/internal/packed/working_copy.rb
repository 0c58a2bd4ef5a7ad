# frozen_string_literal: true

require 'digest/sha2'
require 'fileutils'

module Kagari
  module Internal
    module Packed
      # A packed game runs in a copy of its files, in the player's own folder. So it may write beside itself
      # wherever the pack lies, and what it wrote is still there for its next version.
      #
      # A file is the pack's while it holds what some version shipped under its name. Any other is a save.
      class WorkingCopy
        attr_reader :folder

        # +build+ differs between any two packs whose files do.
        def initialize(source, home, build)
          @source = source
          @home = home
          @build = build
          @folder = File.join(home, 'game')
        end

        # False where the player has no folder to write in, and so no saves either.
        def possible?
          FileUtils.mkdir_p(@home)
          File.writable?(@home) || File.directory?(@folder)
        rescue SystemCallError
          false
        end

        def update(script)
          File.open(File.join(@home, 'version.txt'), File::RDWR | File::CREAT) do |record|
            record.flock(File::LOCK_EX)
            folders, files = entries.partition { File.directory?("#{@source}/#{_1}") }
            version = version_of(files)
            next if record.read == version && File.file?("#{@folder}/#{script}")

            record.truncate(0)
            install(folders, files.to_h { [_1, digest("#{@source}/#{_1}")] })
            record.rewind
            record.write(version)
          end
        end

        private

        def entries = Dir.glob('**/*', base: @source)
        def digest(path) = Digest::SHA256.file(path).hexdigest
        def ledger = File.join(@home, 'shipped.txt')

        # Without reading them, this notices a file that was changed in the pack by hand.
        def version_of(files)
          stamps = files.map do |name|
            File.stat("#{@source}/#{name}").then do
              [name, _1.size, _1.mtime.to_f]
            end
          end
          Digest::SHA256.hexdigest([@build, stamps].join("\n"))
        end

        # The ledger is written first, so that a start which is cut short leaves nothing to be taken for a
        # save.
        def install(folders, digests)
          shipped = read_ledger | digests.to_a
          replace(ledger) { File.binwrite(_1, shipped.map { |name, digest| "#{digest} #{name}\n" }.join) }
          shipped.group_by(&:first).each do |name, versions|
            retire(name, versions.map(&:last), digests[name])
          end
          FileUtils.mkdir_p([@folder, *folders.map { "#{@folder}/#{_1}" }])
          digests.each_key { |name| add(name) unless File.exist?("#{@folder}/#{name}") }
        end

        def read_ledger
          lines = File.exist?(ledger) ? File.readlines(ledger, chomp: true, encoding: Encoding::UTF_8) : []
          lines.map { |line| line.scrub.partition(' ').then { |digest, _, name| [name, digest] } }
        end

        def retire(name, shipped, current)
          path = "#{@folder}/#{name}"
          return unless File.file?(path)

          held = digest(path)
          return if held == current || !shipped.include?(held)

          File.delete(path)
          prune(File.dirname(path))
        end

        # Games count their stages by listing folders.
        def prune(folder)
          return if folder == @folder || !Dir.empty?(folder)

          Dir.rmdir(folder)
          prune(File.dirname(folder))
        end

        # Not FileUtils.cp, whose copy of a read-only file would be read-only.
        def add(name)
          replace("#{@folder}/#{name}") do |draft|
            File.open(draft, 'wb') { IO.copy_stream("#{@source}/#{name}", _1) }
          end
        end

        def replace(path)
          yield draft = File.join(@home, 'draft.tmp')
          File.rename(draft, path)
        end
      end
    end
  end
end
