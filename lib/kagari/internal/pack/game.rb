# frozen_string_literal: true

require 'digest'
require 'etc'
require_relative '../identity'
require_relative 'folder'
require_relative 'available_gems'
require_relative 'scripts'

module Kagari
  module Internal
    module Pack
      # A game that is to be packed, for whichever system.
      class Game
        MARK_FILE = '.kagari-id'
        # Windows allows none of these in a file's name.
        FORBIDDEN = /[<>:"\\|?*[:cntrl:]]|[. ]\z|\A(con|prn|aux|nul|com\d|lpt\d)(?=\.|\z)/i
        # A game with a script of such a name goes by its folder's.
        PLAIN_SCRIPT = /\A(main|game)\z/i

        # +script+, and +start+, the folder that the game starts in, are from the folder's root.
        attr_reader :script, :start, :folder, :scripts, :identity, :encoding

        # +path+ is a script, or a folder with one.
        def initialize(path, root: nil, name: nil, encoding: nil)
          path = script_at(path)
          home = Pack.real(File.dirname(path))
          @folder = Folder.new(root_for(home, root))
          @script = File.join(home,
                              spelling(home, File.basename(path))).delete_prefix(File.join(@folder.root, ''))
          @folder.take(@script)
          @start = start_for(home)
          @scripts = Scripts.new(@folder, @script, @start)
          @identity = Identity.new(name ? checked(name) : natural_name, mark)
          @encoding = encoding
        end

        def name = identity.name
        def gems = @gems ||= AvailableGems.new(folder.root)

        # So that the saves stay this game's when it is packed on another machine. True if it is new.
        def keep_mark
          return false if File.size?(mark_file)

          File.binwrite(mark_file, "#{identity.mark}\n")
          true
        rescue SystemCallError
          false
        end

        private

        def mark_file = File.join(folder.root, MARK_FILE)

        def script_at(path)
          raise Error, "cannot pack #{path}: there is no such file" unless File.exist?(path)
          return main_script_in(path) if File.directory?(path)
          return path if File.file?(path) && path.b.match?(/\.rbw?\z/i)

          raise Error, "cannot pack #{path}: it is not a Ruby script"
        end

        def main_script_in(folder)
          scripts = names_in(folder).select { _1.b.match?(/\.rbw?\z/i) }
          found = scripts.find { _1.b.match?(/\Amain\.rbw?\z/i) } || (scripts.first if scripts.one?)
          return File.join(folder, found) if found

          raise Error, "there is no main.rb in #{Pack.absolute(folder)}; name the game's script"
        end

        def names_in(folder) = Dir.children(folder, encoding: Encoding::UTF_8).sort

        # Windows takes a name in any case, and the pack may be for Linux.
        def spelling(folder, name)
          names = names_in(folder)
          names.include?(name) ? name : names.find { _1.b.casecmp?(name.b) } || name
        end

        def root_for(home, given)
          raise Error, "--root #{given} is not a folder" if given && !File.directory?(given)

          root = given ? Pack.real(given) : home
          raise Error, "the game's script is not in #{root}" unless Pack.inside?(home, root)
          return root if given || personal_folders.none? { File.identical?(_1, root) }

          raise Error, "all of #{root} would be packed; give the game a folder of its own, or use --root"
        end

        # Where `kagari run` would start it, if that is between the root and the script.
        def start_for(home)
          here = Pack.real('.')
          below = here.delete_prefix("#{folder.root}/")
          below != here && Pack.inside?(home, here) ? below : '.'
        end

        # A beginner's first script is saved among her private files.
        def personal_folders
          homes = ENV.values_at('HOME', 'USERPROFILE', 'OneDrive').compact.map { Pack.utf8(_1) }
          homes.product(['', 'Desktop', 'Documents', 'Downloads', 'デスクトップ', 'ドキュメント', 'ダウンロード'])
               .map { |home, name| File.join(home, name) } << '/'
        end

        def natural_name
          stem = File.basename(script, '.*')
          name = stem.match?(PLAIN_SCRIPT) ? File.basename(folder.root) : stem
          name.scrub('_').sub(/\A[. ]+/, '_').gsub(FORBIDDEN) { |found| found.size > 1 ? "#{found}_" : '_' }
        end

        def checked(name)
          return name if name.valid_encoding? && name.match?(%r{\A[^. /][^/]*\z}) && !name.match?(FORBIDDEN)

          raise Error, "--name must be a name that Windows allows for a file, not #{name.inspect}"
        end

        def mark
          return first_mark unless File.size?(mark_file)

          text = File.read(mark_file, mode: 'rb:BOM|UTF-8').encode(Encoding::UTF_8, invalid: :replace).strip
          return text if text.match?(/\A[\w-]{1,40}\z/)

          raise Error, "#{mark_file} must hold one word of letters and digits"
        end

        # Not random, so that it is the same again if the file is lost, or cannot be written.
        def first_mark = Digest::SHA256.hexdigest([Etc.getlogin, Etc.uname[:nodename]].join(' '))[0, 8].to_s
      end
    end
  end
end
