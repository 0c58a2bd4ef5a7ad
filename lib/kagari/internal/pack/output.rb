# frozen_string_literal: true

require 'fileutils'
require_relative '../packed/manifest'
require_relative 'zip'

module Kagari
  module Internal
    module Pack
      # The folder and the zip of one pack. Both are drafted beside their places and then renamed, so that a
      # failure leaves the earlier ones as they were.
      class Output
        # +kept+ names the files that someone had added to the earlier folder.
        attr_reader :folder, :zip, :kept

        # A +flat+ zip has the files at its top, where a host of web games looks for them.
        def initialize(parent, name, flat: false)
          @parent = parent
          @prefix = flat ? '' : "#{name}/"
          @folder = File.join(parent, name)
          @zip = "#{@folder}.zip"
          @draft = File.join(parent, ".kagari-#{Process.pid}.tmp")
          @kept = []
          expect_ours
        end

        def write(contents)
          entries = contents.entries
          expect_room_in_a_zip(entries)
          in_draft do
            entries.each { write_entry(_1) }
            write_zip(entries)
            keep_added_files
            swap
          end
        rescue SystemCallError => e
          raise Error, "cannot write #{folder}: #{Pack.reason(e)}"
        end

        private

        def drafted(name) = File.join(@draft, 'new', name)
        def there?(path) = File.exist?(path) || File.symlink?(path)

        def expect_ours
          { folder => Packed::Manifest.read(folder), zip => Zip.ours?(zip) }.each do |path, ours|
            next if !there?(path) || (ours && !File.symlink?(path))

            raise Error, "#{path} is in the way, and kagari pack did not make it; move it, or use --out"
          end
        end

        def expect_room_in_a_zip(entries)
          return if entries.size <= Zip::MOST_FILES && entries.sum(&:size) <= Zip::MOST_BYTES

          raise Error, "the game is too big: a pack holds at most #{Zip::MOST_FILES} files and 4 GB"
        end

        def in_draft
          made = Enumerator.produce(@parent) { File.dirname(_1) }.take_while { !there?(_1) }
          if made.empty? && !File.directory?(@parent)
            raise Error,
                  "cannot write in #{@parent}: it is not a folder"
          end

          FileUtils.mkdir_p(drafted(''))
          yield
        ensure
          FileUtils.rm_rf(@draft)
          made&.each { Dir.rmdir(_1) if File.directory?(_1) && Dir.empty?(_1) }
        end

        def write_entry(entry)
          path = drafted(entry.name)
          return FileUtils.mkdir_p(path) if entry.folder?

          FileUtils.mkdir_p(File.dirname(path))
          File.open(path, 'wb', entry.mode) { entry.write_to(_1) }
        end

        def write_zip(entries)
          Zip.write("#{@draft}/new.zip") do |archive|
            entries.each { archive.add(@prefix + _1.name, _1.folder? ? nil : drafted(_1.name), _1.mode) }
          end
        end

        def keep_added_files
          earlier = Packed::Manifest.read(folder) or return
          present = Dir.glob('**/*', File::FNM_DOTMATCH, base: folder).select { leaf?("#{folder}/#{_1}") }
          @kept = (present - earlier.all('file')).reject { there?(drafted(_1)) }
          kept.each do |name|
            FileUtils.mkdir_p(File.dirname(drafted(name)))
            FileUtils.copy_entry("#{folder}/#{name}", drafted(name), true)
          end
        end

        def leaf?(path) = File.symlink?(path) || File.file?(path)

        # Windows refuses to rename the folder of a game that is running.
        def swap
          expect_ours
          # @type var moves: Array[[String, String]]
          moves = [[folder, "#{@draft}/old"], ["#{@draft}/new", folder], ["#{@draft}/new.zip", zip]]
          moves.shift unless there?(folder)
          done = []
          begin
            moves.each { |from, to| done << [from, to] if File.rename(from, to) }
          ensure
            done.reverse_each { |from, to| File.rename(to, from) } if done.size < moves.size
          end
        end
      end
    end
  end
end
