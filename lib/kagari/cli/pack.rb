# frozen_string_literal: true

require 'optparse'
require_relative '../internal/pack'

module Kagari
  module Internal
    module CLI
      # `kagari pack`
      class Pack
        Packing = Internal::Pack
        SYSTEMS = { **Packing::Desktop::PLATFORMS, 'web' => Packing::Web::PLATFORM }.freeze
        CHOICE = '--windows, --linux or --web'
        SETTINGS = { out: ['DIR', "where the folder and the zip go; by default, dist in the game's folder"],
                     name: ['NAME', 'what the program and its saves are called'],
                     icon: ['FILE', 'a picture or an .ico file for NAME.exe or the page'],
                     root: ['DIR', "the game's folder, if its script lies further down"] }.freeze
        # What a checkout's runtimes are built from.
        SOURCES = '{cmake,ext,include,release,src}/**/*'

        def self.call(argv) = new.call(argv)

        def initialize
          @systems = []
          @options = {}
        end

        def call(argv)
          game = game_at(parse(argv))
          parent = Packing.absolute(@options[:out] || File.join(game.folder.root, 'dist'))
          # Every reason to refuse is found before anything is written.
          packs = @systems.uniq.map { plan(game, _1, parent) }
          packs.each { |target, output| output.write(target.contents) }
          report(game, packs)
          serve(packs.fetch(@systems.uniq.index('web').to_i).last) if @options[:serve]
        rescue Packing::Error => e
          raise Failure, e.message
        rescue SystemCallError => e
          raise Failure, "cannot pack: #{Packing.utf8(e.message).scrub.sub(/ @ \S+ - /, ': ')}"
        rescue Interrupt
          raise Failure, 'interrupted'
        end

        private

        # Returns the game's path.
        def parse(argv)
          path, extra = parser.parse(argv.map { Packing.utf8(_1).b }).map { Packing.utf8(_1) }
          raise Failure, "unexpected #{extra.inspect}; name one game, and #{CHOICE}" if extra
          raise Failure, "say which system it is for: #{CHOICE}" if @systems.empty?
          if @options.slice(:serve, :touch).any? && !@systems.include?('web')
            raise Failure, '--serve and --touch are for --web'
          end

          path || '.'
        rescue OptionParser::InvalidOption => e
          raise Failure, "pack has no #{Packing.utf8(e.args.first.to_s)}; it packs for #{CHOICE}"
        rescue OptionParser::ParseError => e
          raise Failure, Packing.utf8(e.message).scrub.lines.first.to_s.chomp
        end

        def game_at(path)
          compiled = path.end_with?('.wasm')
          raise Failure, 'a .wasm file can be packed only with --web' if compiled && @systems.uniq != ['web']

          kind = compiled ? Packing::Web::CompiledGame : Packing::Game
          kind.new(path, **@options.slice(:root, :name, :encoding))
        end

        def parser
          usage = "Usage: kagari pack [GAME.rb] #{CHOICE.gsub(/,| or/, ' |')} [options]\n\n"
          OptionParser.new(usage, 24, '  ') do |flags|
            flags.version = VERSION
            SYSTEMS.each_key { |name| flags.on("--#{name}", "for #{name.capitalize}") { @systems << name } }
            define_web_flags(flags)
            SETTINGS.each do |key, (value, summary)|
              flags.on("--#{key} #{value}", /.+/m, summary) { @options[key] = Packing.utf8(_1) }
            end
            flags.on('-E', '--encoding NAME', 'read data files in this encoding, such as cp932') do |name|
              @options[:encoding] = RunOptions.encoding_named(name)
            end
          end
        end

        def define_web_flags(flags)
          flags.on('--serve', 'then serve the page, to this machine alone') { @options[:serve] = 'yes' }
          flags.on('--touch', 'give the page arrows and buttons for a touch screen') do
            @options[:touch] ||= Packing::Web::TouchKeys::USUAL
          end
          flags.on('--touch-keys LIST', /.*/m, 'the same, with these buttons, such as Z,X,SPACE') do |list|
            @options[:touch] = Packing.utf8(list)
          end
        end

        def serve(output)
          require_relative '../internal/pack/web/server'
          server = Packing::Web::Server.new(output.folder)
          puts '', "Play it at #{server.address} until you press Ctrl-C."
          $stdout.flush
          server.run
        rescue Interrupt
          server&.close
        end

        def web_target(game)
          touch = @options[:touch]&.then { Packing::Web::TouchKeys.parse(_1) }
          icon = @options[:icon]
          runtime = runtime_for('web')
          case game
          when Packing::Web::CompiledGame then Packing::Web::Compiled.new(game, runtime, icon:, touch:)
          else Packing::Web.new(game, runtime, icon:, touch:)
          end
        end

        def plan(game, system, parent)
          output = Packing::Output.new(parent, "#{game.name}-#{system}", flat: system == 'web')
          return [web_target(game), output] if system == 'web'

          [Packing::Desktop.new(game, system, runtime_for(system), icon: @options[:icon]), output]
        end

        def runtime_for(system)
          platform = SYSTEMS.fetch(system)
          runtime = Runtimes.find(platform)
          command = Runtimes.build_command(platform) unless ENV.key?('KAGARI_RUNTIMES')
          runtime = build(system, command) if command && (!runtime || outdated?(runtime))
          runtime or raise Failure, "there is no runtime for #{system.capitalize}: install the prebuilt gem"
        end

        def outdated?(runtime)
          built = File.mtime(runtime.licenses)
          Dir.glob(SOURCES, base: Extensions::ROOT).any? { File.mtime("#{Extensions::ROOT}/#{_1}") > built }
        end

        def build(system, command)
          warn "kagari: this checkout must first build Ruby and the engine for #{system.capitalize}, with " \
               "`bin/release #{command.drop(1).join(' ')}`. The first time, that takes many minutes."
          raise Failure, 'bin/release failed' unless Kernel.system(*command, out: :err)

          Runtimes.find(SYSTEMS.fetch(system))
        end

        def report(game, packs)
          mark = Identity::MARK_FILE if game.keep_mark
          puts Packing::Report.of_game(game)
          packs.each { |target, output| puts Packing::Report.of_pack(target, output) }
          puts '', "Keep the new file #{mark} with the game: its next version finds the saves by it." if mark
          $stdout.flush
          packs.flat_map { |target, _| target.warnings }.uniq.each { warn "kagari: warning: #{_1}" }
        end
      end
    end
  end
end
