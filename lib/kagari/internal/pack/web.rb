# frozen_string_literal: true

require_relative '../packed/manifest'
require_relative '../runtimes'
require_relative 'assets'
require_relative 'desktop'
require_relative 'icon'
require_relative 'needs'
require_relative 'web/compiled'
require_relative 'web/limits'
require_relative 'web/page'
require_relative 'web/touch_keys'

module Kagari
  module Internal
    module Pack
      # Lays a game out for a browser: as a Page, whose files are where Packed::Browser expects them.
      class Web
        PLATFORM = 'web'
        STANDARD = "lib/ruby/#{Runtimes::RUBY}.0".freeze
        SITE = "ruby/lib/ruby/site_ruby/#{Runtimes::RUBY}.0".freeze
        # Each stack has to run out before the browser's own, of about a megabyte, which Ruby cannot watch.
        ENVIRONMENT = { 'RUBY_THREAD_MACHINE_STACK_SIZE' => (448 << 10).to_s,
                        'RUBY_FIBER_MACHINE_STACK_SIZE' => (512 << 10).to_s }.freeze

        attr_reader :needs, :assets, :icon

        # +touch+ names the on-screen buttons, or is nil for none.
        def initialize(game, runtime, icon: nil, touch: nil)
          @game = game
          @runtime = runtime
          @touch = touch
          @limits = Limits.new(game.scripts).check
          @needs = Needs.new(game, StandardLibrary.new(File.join(runtime.ruby, STANDARD)))
          @assets = Pack.files_in(runtime.assets).slice(*Assets.needed_by(game))
          @icon = Icon.new(game, icon)
        end

        def system = 'web'
        def program = 'index.html'
        def saves = "the browser, as #{@game.identity}"
        def warnings = needs.warnings.reject { @limits.explains?(_1) } + @limits.warnings

        def contents
          page = Page.new(@game.identity, icon: icon.to_ico, touch: @touch)
          page.add_module(File.join(@runtime.folder, 'game.js'), File.join(@runtime.folder, 'game.wasm.gz'))
          [library, game_files].each { page.add_files(_1) }
          page.add_assets(assets)
          page.add_licenses(Pack.files_in(@runtime.licenses).merge(gem_notices))
          page.contents(folder: File.join('/game', @game.start).delete_suffix('/.'), arguments:,
                        environment: ENVIRONMENT)
        end

        private

        # Apart from the game, so that a player's browser still has it when the next version comes.
        def library
          Contents.new.tap do |files|
            # Ruby's extensions are in the module. An empty file stands for each in the runtime.
            standard = needs.standard.files.reject { |name, _| name.end_with?('.so') }
            files.copy(standard, to: "ruby/#{STANDARD}")
            files.copy(Library.files, to: SITE)
            needs.gems.each { |gem, folder| files.copy_folder(folder, to: "gems/#{gem.full_name}") }
          end
        end

        def game_files
          Contents.new.tap do |files|
            files.copy_folder(@game.folder, to: 'game')
            files.add(Packed::Manifest::PATH, bytes: manifest.to_s)
          end
        end

        def gem_notices
          needs.gems.flat_map do |gem, folder|
            notices = folder.files.select { |name, _| name.match?(Desktop::NOTICE) }
            notices.map { |name, path| ["#{gem.full_name}/#{name}", path] }
          end.to_h
        end

        def arguments
          ['ruby', '--disable=gems', "-E#{@game.encoding || 'UTF-8'}",
           '-rkagari/internal/packed/browser_boot', '--', @game.script.delete_prefix("#{@game.start}/")]
        end

        def manifest
          paths = needs.gems.keys.flat_map { |gem| gem.load_paths.map { "/gems/#{gem.full_name}/#{_1}" } }
          rows = { 'name' => [@game.name], 'mark' => [@game.identity.mark], 'load_path' => paths,
                   'encoding' => [@game.encoding].compact, 'rubygems' => [needs.rubygems?.to_s],
                   'require' => needs.automatic }
          Packed::Manifest.new(rows.flat_map { |key, values| values.map { [key, _1] } })
        end
      end
    end
  end
end
