# frozen_string_literal: true

require_relative '../packed/manifest'
require_relative 'gitignore'
require_relative 'zip'

module Kagari
  module Internal
    module Pack
      # Sorts what is in the folder of a game or a gem into what is packed and what is left out.
      class Folder
        TEST = 'a test'
        PACK = 'an earlier pack'
        NAMES = {
          /\A(\.(git|hg|svn|bzr|jj)|CVS|_darcs|_FOSSIL_)\z/ => 'version control',
          /\A\./ => 'a dotfile',
          /\A(Thumbs\.db|desktop\.ini|__MACOSX|.*~|#.*#)\z/i => 'left by an editor or the system'
        }.freeze
        TEST_FOLDER = /\A(tests?|specs?)\z/i
        TEST_SCRIPT = /(\Atest_.*|_(test|spec))\.rb\z/i
        TEST_LIBRARY = %r{minitest|test/unit|Test::Unit|rspec|(test|spec)_helper|kagari/testing}i

        # By name from the root: where each file is, and why each other entry is left out. A folder's name in
        # +left_out+ ends with a slash.
        attr_reader :root, :files, :empty_folders, :left_out

        def initialize(root, gitignore: true)
          @root = root
          @use_gitignore = gitignore
          @files = {}
          @empty_folders = []
          @left_out = {}
          @links = {}
          visit(root, '', gitignore ? Gitignore.above(root) : Gitignore.new, [root])
          drop_links_to_what_is_left_out
        end

        def reason_for(name) = @left_out[entry_over(name).to_s]

        # Packs a file after all.
        def take(name)
          @left_out.delete(name)
          @files[name] = File.join(root, name)
        end

        private

        def entry_over(name)
          @left_out.each_key.find { _1.chomp('/') == name || (_1.end_with?('/') && name.start_with?(_1)) }
        end

        # +above+ holds the real paths of the folders on the way here.
        def visit(folder, prefix, gitignore, above)
          gitignore = gitignore.entering(folder) if @use_gitignore
          children = Dir.children(folder, encoding: Encoding::UTF_8).sort
          earlier = [count, @left_out.size]
          children.each { consider(File.join(folder, _1), prefix + spelt(_1), gitignore, above) }
          return if prefix.empty? || count > earlier[0] || @left_out.values.drop(earlier[1]).include?(PACK)

          @empty_folders << prefix.chomp('/') # The game may save into it.
        end

        def count = @files.size + @empty_folders.size

        # A zip from Japanese Windows leaves its names in Shift_JIS.
        def spelt(name)
          name.valid_encoding? ? name : name.encode('UTF-8', 'CP932', invalid: :replace, undef: :replace)
        end

        def consider(path, name, gitignore, above)
          folder = File.directory?(path)
          reason = by_name(File.basename(name)) || by_link(path, above) || by_kind(path, name, folder) ||
                   ('named in .gitignore' if gitignore.ignore?(path, folder:))
          return @left_out[folder ? "#{name}/" : name] = reason if reason

          @links[name] = Pack.real(path).delete_prefix(File.join(root, '')) if File.symlink?(path)
          folder ? visit(path, "#{name}/", gitignore, [*above, Pack.real(path)]) : @files[name] = path
        end

        def by_name(name) = NAMES.find { |pattern, _| name.match?(pattern) }&.last

        def by_link(path, above)
          return unless File.symlink?(path)
          return 'a link to nothing' unless File.exist?(path)

          target = Pack.real(path)
          return "a link to outside the folder, #{target.scrub}" unless Pack.inside?(target, root)

          'a link to a folder that it is in' if above.any? { Pack.inside?(_1, target) }
        end

        def by_kind(path, name, folder)
          if folder
            Packed::Manifest.read(path) ? PACK : (TEST if name.match?(TEST_FOLDER))
          elsif !File.file?(path) then 'not a file'
          elsif name.match?(/\.zip\z/i) then PACK if Zip.ours?(path)
          elsif File.basename(name).match?(TEST_SCRIPT) then TEST if test?(File.binread(path))
          end
        end

        # sound_test.rb may be a screen of the game.
        def test?(source) = source.match?(TEST_LIBRARY) || !source.match?(/^\s*(class|module|def) /)

        # Or a link would be a way for .env to get in.
        def drop_links_to_what_is_left_out
          @links.each do |name, target|
            next unless reason_for(target.scrub)

            folder = File.directory?(File.join(root, target))
            [@files, @left_out].each { |table| table.delete_if { |path, _| Pack.inside?(path, name) } }
            @empty_folders.delete_if { Pack.inside?(_1, name) }
            @left_out[folder ? "#{name}/" : name] = "a link to #{target.scrub}, which is left out"
          end
        end
      end
    end
  end
end
