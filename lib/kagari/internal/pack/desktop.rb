# frozen_string_literal: true

require 'securerandom'
require_relative '../packed/manifest'
require_relative '../runtimes'
require_relative 'assets'
require_relative 'contents'
require_relative 'executable'
require_relative 'icon'
require_relative 'needs'

module Kagari
  module Internal
    module Pack
      # Lays a game out for Windows or Linux, as the launcher and Packed::Start expect it.
      class Desktop
        PLATFORMS = { 'windows' => 'x64-mingw-ucrt', 'linux' => 'x86_64-linux-gnu' }.freeze
        FOLDERS = %w[game-files licenses runtime].freeze
        STANDARD = "lib/ruby/#{Runtimes::RUBY}.0".freeze
        SITE = "runtime/lib/ruby/site_ruby/#{Runtimes::RUBY}.0".freeze
        GEMS = 'runtime/lib/ruby/gems'
        OTHER_BINDING = %r{\A(?!#{Runtimes::RUBY}/)\d+\.\d+/}
        NOTICE = /\A(licen[cs]e|copying|copyright|notice|legal|bsdl|mit-licen[cs]e)/i

        attr_reader :system, :needs, :assets, :icon

        def initialize(game, system, runtime, icon: nil)
          @game = game
          @system = system
          @runtime = runtime
          check_names
          @needs = Needs.new(game, StandardLibrary.new(File.join(runtime.ruby, STANDARD)))
          @assets = Pack.files_in(runtime.assets).slice(*Assets.needed_by(game))
          @icon = Icon.new(game, icon) if windows?
        end

        def program = windows? ? "#{@game.name}.exe" : @game.name
        def warnings = needs.warnings
        def saves = "#{windows? ? '%APPDATA%\\kagari\\' : '~/.local/share/kagari/'}#{@game.identity}"

        def contents
          Contents.new.tap do |contents|
            contents.add(program, bytes: launcher, executable: true)
            contents.copy_folder(@game.folder, to: 'game-files')
            add_runtime(contents)
            add_gems(contents)
            contents.add('runtime/options.txt', bytes: options.join("\n"))
            contents.add(Packed::Manifest::PATH, bytes: manifest(contents.entries.map(&:name)).to_s)
          end
        end

        private

        def windows? = system == 'windows'

        def check_names
          raise Error, "a game cannot be called #{program}; use --name" if FOLDERS.include?(program)

          names = @game.folder.files.keys + @game.folder.empty_folders
          odd = names.find { !allowed?(_1) }
          raise Error, "#{odd.inspect} cannot be a name in a #{system.capitalize} pack; rename it" if odd

          twins = names.group_by(&:downcase).each_value.find { _1.size > 1 } if windows?
          raise Error, "#{twins.join(' and ')} would be one file on Windows; rename one" if twins
        end

        def allowed?(name) = name.split('/').none?(windows? ? Identity::FORBIDDEN : /[[:cntrl:]]/)

        def launcher
          bytes = File.binread(@runtime.launcher)
          icon&.then { Executable.new(bytes).with_icon(_1.images) } || bytes
        end

        def add_runtime(contents)
          ruby = Pack.files_in(@runtime.ruby).reject { |name, _| name.start_with?('lib/ruby/') }
          engine = Pack.files_in(@runtime.native).reject { |name, _| name.match?(OTHER_BINDING) }
          { 'runtime' => ruby, "runtime/#{STANDARD}" => needs.standard.files, SITE => Library.files,
            "#{SITE}/kagari/native" => engine, "#{SITE}/kagari/assets" => assets,
            'licenses' => Pack.files_in(@runtime.licenses) }.each { |to, files| contents.copy(files, to:) }
        end

        def add_gems(contents)
          needs.gems.each do |gem, folder|
            contents.copy_folder(folder, to: "#{GEMS}/#{gem.full_name}")
            notices = folder.files.select { |name, _| name.match?(NOTICE) }
            contents.copy(notices, to: "licenses/#{gem.full_name}")
          end
        end

        # Ruby's command line, a word on each line.
        def options
          encoding = @game.encoding&.then { "-E#{_1}" }
          ['--disable=gems,rubyopt', encoding, "-C#{@game.start}", '-rkagari/internal/packed/boot', '--',
           @game.script.delete_prefix("#{@game.start}/")].compact
        end

        def manifest(files)
          paths = needs.gems.keys.flat_map { |gem| gem.load_paths.map { "#{GEMS}/#{gem.full_name}/#{_1}" } }
          rows = { 'name' => [@game.name], 'mark' => [@game.identity.mark], 'script' => [@game.script],
                   'build' => [SecureRandom.hex(8)], 'encoding' => [@game.encoding].compact,
                   'rubygems' => [needs.rubygems?.to_s], 'load_path' => paths, 'require' => needs.automatic,
                   'file' => [*files, Packed::Manifest::PATH] }
          Packed::Manifest.new(rows.flat_map { |key, values| values.map { [key, _1] } })
        end
      end
    end
  end
end
