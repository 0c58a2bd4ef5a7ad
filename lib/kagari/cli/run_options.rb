# frozen_string_literal: true

require 'optparse'
require 'rbconfig'
require_relative '../internal/run/settings'
require_relative 'output_files'
require_relative 'script_words'

module Kagari
  module Internal
    module CLI
      # The flags of `kagari run`, which `kagari preview` takes too.
      class RunOptions
        LIBRARY = File.expand_path('../..', __dir__.to_s)
        # With -E or -K, Ruby on Windows misreads any Japanese in what follows -r. So this is not a whole
        # path, and it loads the user's libraries itself.
        BOOT = 'kagari/internal/run/boot'
        SEEDS = 0..((2**64) - 1)
        FRAMES = 1..(10**12)
        RENDERERS = %w[auto cpu gl].freeze

        # The words that are not flags, up to any `--`.
        attr_reader :operands

        # What another Ruby needs to find this Kagari. An installed gem keeps its extension in a folder apart.
        def self.load_path_flags
          extension = $LOAD_PATH.resolve_feature_path('kagari_native')&.last
          [LIBRARY, *(File.dirname(extension) if extension)].map { "-I#{_1}" }
        end

        def self.encoding_named(word)
          encoding = Encoding.list.find { |each| each.names.any? { |name| name.casecmp?(word) } }
          return encoding.name if encoding&.ascii_compatible?

          raise Failure, "-E must name an encoding, such as cp932 or utf-8, not #{word.inspect}"
        end

        def initialize(usage, program: 'kagari')
          @usage = "#{program} #{usage}"
          @operands = []
          @script_arguments = []
          @libraries = []
          @environment = {}
          @settings = {}
          @outputs = {}
        end

        # A block may add flags of the command's own.
        def parse(argv, &more)
          # OptionParser matches words against patterns, which a file name in another encoding would upset.
          ours = argv.take_while { |word| word != '--' }
          @script_arguments = argv.drop(ours.size + 1)
          @operands = parser.tap { more&.call(_1) }.parse(ours.map(&:b)).map { |word| text(word) }
          self
        rescue OptionParser::ParseError => e
          raise Failure, text(e.message)
        end

        def edit! = @settings[:edit] = 1

        # Replaces this process with Ruby, so that +script+ is a main script in every way. +inputs+ are the
        # files that no output may replace, by what they are.
        def launch(script, arguments = [], inputs: { "the game's script" => script })
          check_outputs(inputs) if @outputs.any?
          @settings[:command] = Process.pid
          @libraries.each_with_index { |name, index| @settings[:"library#{index}"] = name }
          @environment[Internal::Run::Settings::VARIABLE] = Internal::Run::Settings.encode(@settings)
          flags = [*RunOptions.load_path_flags, "-r#{BOOT}"]
          flags << "-E#{@settings[:encoding]}" if @settings[:encoding]
          words = ScriptWords.new(script)
          exec(@environment.merge(words.environment), RbConfig.ruby, *flags, *words.to_a, *arguments,
               *@script_arguments)
        end

        # For a packed game, which is already the process that it is to be. Returns the game's arguments.
        def adopt
          late = @operands.first || ('-r' if @libraries.any?) || ('-E' if @settings[:encoding])
          raise Failure, "a packed game does not take #{late}; its own arguments go after `--`" if late

          ENV.update(@environment)
          @settings[:input] &&= File.absolute_path(@settings[:input].to_s)
          check_outputs({})
          ENV[Internal::Run::Settings::VARIABLE] = Internal::Run::Settings.encode(@settings)
          @script_arguments
        end

        private

        def parser
          OptionParser.new("Usage: #{@usage} [options] [-- ARGS]", 24, '  ') do |flags|
            flags.version = VERSION
            flags.separator ''
            define_running(flags)
            define_files(flags)
            flags.on('--watch', 'reload code, images and effects when they change') { @settings[:watch] = 1 }
            flags.on('--stats', 'show frame times, counts and collision shapes') { @settings[:stats] = 1 }
          end
        end

        def define_running(flags)
          flags.on('-r', '--require LIB', 'load a library first; may be repeated') { add_library(_1) }
          flags.on('-E', '--encoding NAME', 'read data files in this encoding, such as cp932') do |name|
            @settings[:encoding] = RunOptions.encoding_named(name)
          end
          flags.on('--headless', 'use no display or sound, and never wait') do
            @environment['KAGARI_HEADLESS'] = '1'
          end
          flags.on('--frames N', 'stop after N frames') { set_number(:frames, _1, FRAMES) }
          flags.on('--seed N', 'make random numbers repeat') { set_number(:seed, _1, SEEDS) }
          flags.on('--renderer NAME', 'auto (the default), cpu or gl') { choose_renderer(_1) }
        end

        def define_files(flags)
          flags.on('--input FILE', 'take input from a file') { @settings[:input] = text(_1) }
          flags.on('--record-input FILE', 'save the input and seed') { set_output(:record_input, _1) }
          flags.on('--screenshot OUT.png', 'save the last frame') { set_output(:screenshot, _1) }
          flags.on('--record OUT.gif', 'save the frames as a GIF') do |path|
            raise Failure, "--record writes a GIF: end #{text(path)} with .gif" unless path.match?(/\.gif\z/i)

            set_output(:record, path)
          end
        end

        def add_library(word)
          name = text(word)
          name = File.absolute_path(name) if name.end_with?('.rb') && File.file?(name)
          raise Failure, "cannot load #{name}: there is no such library" unless library?(name)

          @libraries << name
        end

        def library?(name)
          File.file?(File.join(LIBRARY, "#{name.delete_suffix('.rb')}.rb")) ||
            $LOAD_PATH.resolve_feature_path(name) || (defined?(Gem) && Gem::Specification.find_by_path(name))
        end

        def choose_renderer(word)
          name = word.downcase
          unless RENDERERS.include?(name)
            raise Failure, "--renderer must be auto, cpu or gl, not #{word.inspect}"
          end

          @environment['KAGARI_RENDERER'] = name
        end

        def set_number(name, word, range)
          number = Integer(word, 10, exception: false)
          return @settings[name] = number if number && range.cover?(number)

          raise Failure, "--#{name} must be a whole number from #{range.begin} to #{range.end}, " \
                         "not #{word.inspect}"
        end

        def set_output(name, word) = @outputs[name] = text(word)

        def check_outputs(inputs)
          inputs = inputs.merge('the input being replayed' => @settings[:input].to_s) if @settings[:input]
          files = OutputFiles.new(inputs)
          @outputs.each { |name, path| @settings[name] = files.add("--#{name.to_s.tr('_', '-')}", path) }
        end

        def text(word) = String.new(word, encoding: Encoding::UTF_8)
      end
    end
  end
end
