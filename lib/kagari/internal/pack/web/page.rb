# frozen_string_literal: true

require 'digest'
require 'json'
require 'zlib'
require_relative '../../packed/manifest'
require_relative '../contents'

module Kagari
  module Internal
    module Pack
      class Web
        # The static files that run one WebAssembly module in a browser. All but index.html are named by what
        # they hold, so no cache can mix two versions.
        class Page
          PLAYER = File.expand_path('../../../web', __dir__.to_s)
          # Hosts refuse much larger files.
          ARCHIVE_BYTES = 20_000_000
          # It is all held in the browser's memory.
          MOST_BYTES = 1_000_000_000
          # Where the engine looks for each asset. It knows a font by the name of its file.
          PLACES = { 'fonts/ume-pgo4.ttf' => 'fonts/Ume P Gothic.ttf',
                     'fonts/ume-tgo4.ttf' => 'fonts/Ume Gothic.ttf',
                     'fonts/ume-pmo3.ttf' => 'fonts/Ume P Mincho.ttf',
                     'fonts/ume-tmo3.ttf' => 'fonts/Ume Mincho.ttf',
                     'sound-font.sf2' => 'sounds/sf2/default-GM.sf2' }.freeze
          MARKUP = { '&' => '&amp;', '<' => '&lt;', '>' => '&gt;', '"' => '&quot;' }.freeze

          # +icon+ is the bytes of an .ico file.
          def initialize(identity, icon:, touch:)
            @identity = identity
            @contents = Contents.new
            @game = { id: identity.to_s, touch:, archives: [], later: [] }
            @icon = add('icon.ico', icon)
          end

          # +wasm+ may be gzipped already.
          def add_module(script, wasm)
            bytes = File.binread(wasm)
            @game[:script] = download('script.bin', gzip(File.binread(script)))
            @game[:wasm] = download('module.bin', wasm.end_with?('.gz') ? bytes : gzip(bytes))
          end

          # What the program finds below / when it starts.
          def add_files(contents)
            entries = contents.entries
            too_big = entries.sum(&:size) > MOST_BYTES
            raise Error, 'the game is too big: a browser is given at most 1 GB' if too_big

            total = 0
            entries.chunk { (total += _1.size) / ARCHIVE_BYTES }.each do |_, part|
              @game[:archives] << download('files.bin', gzip(archive(part)))
            end
          end

          def add_assets(assets)
            assets.each { |name, path| add_later("/usr/share/#{PLACES.fetch(name)}", path) }
          end

          # A file that is downloaded when the program first opens it.
          def add_later(place, path)
            bytes = File.binread(path)
            name = "#{File.basename(path, '.*')}.bin"
            @game[:later] << download(name, gzip(bytes)).merge(path: place, length: bytes.size)
          end

          def add_licenses(files) = @contents.copy(files, to: 'licenses')

          # +start+ is the program's folder, arguments and environment.
          def contents(**start)
            build = digest(@game[:archives].to_json)
            @contents.add('index.html', bytes: html(@game.merge(start, build:)))
            rows = [*@contents.entries.map(&:name), Packed::Manifest::PATH].map { ['file', _1] }
            @contents.add(Packed::Manifest::PATH, bytes: Packed::Manifest.new(rows).to_s)
            @contents
          end

          private

          def digest(bytes) = Digest::SHA256.hexdigest(bytes)[0, 12].to_s
          def download(name, bytes) = { url: add(name, bytes), size: bytes.bytesize }

          def add(name, bytes)
            "runtime/#{name.sub('.', "-#{digest(bytes)}.")}".tap { @contents.add(_1, bytes:) }
          end

          # With no date in it, the same files keep the same name.
          def gzip(bytes)
            Zlib::Deflate.new(Zlib::DEFAULT_COMPRESSION, Zlib::MAX_WBITS + 16).deflate(bytes, Zlib::FINISH)
          end

          def archive(entries)
            bodies = entries.map { _1.folder? ? nil : _1.read }
            index = entries.zip(bodies).map { |entry, body| ["/#{entry.name}", body&.bytesize] }
            ["#{JSON.generate(index)}\n", *bodies.compact].map(&:b).join
          end

          def add_player
            files = Pack.files_in(PLAYER).select { |name, _| name.end_with?('.js', '.css') }
            folder = "runtime/player-#{digest(files.values.sort.map { File.binread(_1) }.join)}"
            @contents.copy(files, to: folder)
            [folder, files.keys.grep(/\.js\z/).sort]
          end

          def html(game)
            player, scripts = add_player
            preloads = scripts.map { %(<link rel="modulepreload" href="#{player}/#{_1}">) }.join("\n")
            title = @identity.name.gsub(/[&<>"]/, MARKUP)
            fill('index.html', title:, icon: @icon, player:, preloads:,
                               stage: fill('stage.html', heading: "<h1>#{title}</h1>").chomp,
                               game: JSON.generate(game).gsub('<') { '\u003c' })
          end

          def fill(template, **parts)
            File.read("#{PLAYER}/#{template}", encoding: Encoding::UTF_8)
                .gsub(/\{\{\w+\}\}/) { parts.fetch(_1.delete('{}').to_sym) }
          end
        end
      end
    end
  end
end
