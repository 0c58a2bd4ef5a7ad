# frozen_string_literal: true

require_relative '../icon'
require_relative 'compiled_game'
require_relative 'page'

module Kagari
  module Internal
    module Pack
      class Web
        # Lays a CompiledGame out for a browser. It cannot be read, so every font is there to be downloaded.
        class Compiled
          def initialize(game, runtime, icon: nil, touch: nil)
            @game = game
            @runtime = runtime
            @page = Page.new(game.identity, icon: Icon.new(game, icon || Icon::DEFAULT).to_ico, touch:)
          end

          def system = 'web'
          def program = 'index.html'
          def warnings = []
          def saves = "the browser, as #{@game.identity}"
          def needs = nil
          def icon = nil
          def assets = Pack.files_in(@runtime.assets).slice(*Page::PLACES.keys)

          def contents
            @page.add_module(@game.script, @game.wasm)
            @page.add_files(Contents.new.tap { _1.copy_folder(@game.folder, to: 'game') })
            @page.add_assets(assets)
            @page.add_licenses(Pack.files_in(@runtime.licenses))
            @page.contents(folder: '/game', arguments: [@game.name], environment: {})
          end
        end
      end
    end
  end
end
