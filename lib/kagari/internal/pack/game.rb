# frozen_string_literal: true

require_relative '../identity'
require_relative 'folder'
require_relative 'available_gems'
require_relative 'scripts'

module Kagari
  module Internal
    module Pack
      # A game that is to be packed, for whichever system.
      class Game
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
          @identity = identify(name && checked(name))
          @encoding = encoding
        end

        def name = identity.name
        def gems = @gems ||= AvailableGems.new(folder.root)

        # So that the saves stay this game's when it is packed on another machine, or run unpacked. True if
        # the file is new.
        def keep_mark
          Identity.keep_mark(folder.root).tap { Identity.share(identity, File.join(folder.root, script)) }
        end

        private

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

        def checked(name)
          return name if Identity.valid_name?(name)

          raise Error, "--name must be a name that Windows allows for a file, not #{name.inspect}"
        end

        def identify(name)
          Identity.of(script, folder.root, name)
        rescue ArgumentError => e
          raise Error, e.message
        end
      end
    end
  end
end
