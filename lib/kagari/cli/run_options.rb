# frozen_string_literal: true

require 'optparse'
require 'rbconfig'
require_relative '../internal/run/settings'

module Kagari
  module Internal
    module CLI
      # The flags of `kagari run`, which `kagari preview` takes too.
      class RunOptions
        LIBRARY = File.expand_path('../..', __dir__)
        SEEDS = 0..((2**64) - 1)
        FRAMES = 1..(10**12)
        RENDERERS = %w[cpu gl].freeze

        # The words that are not flags, up to any `--`.
        attr_reader :operands

        def initialize(usage)
          @usage = usage
          @operands = []
          @script_arguments = []
          @libraries = []
          @environment = {}
          @settings = {}
        end

        def parse(argv)
          # OptionParser matches words against patterns, which a file name in another encoding would upset.
          ours = argv.take_while { |word| word != '--' }
          @script_arguments = argv.drop(ours.size + 1)
          @operands = parser.parse(ours.map(&:b)).map { |word| text(word) }
          self
        rescue OptionParser::ParseError => e
          raise Failure, text(e.message)
        end

        # Replaces this process with Ruby, so that +script+ is a main script in every way.
        def launch(script, arguments = [])
          @environment[Internal::Run::Settings::VARIABLE] = Internal::Run::Settings.encode(@settings)
          libraries = [File.join(LIBRARY, 'kagari/internal/run/boot'), *@libraries].map { |each| "-r#{each}" }
          exec(@environment, RbConfig.ruby, "-I#{LIBRARY}", *libraries, '--', script, *arguments,
               *@script_arguments)
        end

        private

        def parser
          OptionParser.new("Usage: kagari #{@usage} [options] [-- ARGS]", 24, '  ') do |flags|
            flags.version = VERSION
            flags.separator ''
            define_running(flags)
            define_files(flags)
            flags.on('--watch', 'reload code, images and effects when they change') { @settings[:watch] = 1 }
            flags.on('--stats', 'show frame times, counts and collision shapes') { @settings[:stats] = 1 }
          end
        end

        def define_running(flags)
          flags.on('-r', '--require LIB', 'load a library first; may be repeated') { |name| add_library(name) }
          flags.on('--headless', 'use no display or sound, and never wait') do
            @environment['KAGARI_HEADLESS'] = '1'
          end
          flags.on('--frames N', 'stop after N frames') { |word| set_number(:frames, word, FRAMES) }
          flags.on('--seed N', 'make random numbers repeat') { |word| set_number(:seed, word, SEEDS) }
          flags.on('--renderer NAME', 'cpu (the default) or gl') { |name| choose_renderer(name) }
        end

        def define_files(flags)
          flags.on('--input FILE', 'take input from a file') { |path| @settings[:input] = text(path) }
          flags.on('--record-input FILE', 'save the input and seed') { |path| set_output(:record_input, path) }
          flags.on('--screenshot OUT.png', 'save the last frame') { |path| set_output(:screenshot, path) }
          flags.on('--record OUT.gif', 'save every frame as a GIF') do |path|
            raise Failure, "--record writes a GIF, so end #{text(path)} with .gif" unless path.match?(/\.gif\z/i)

            set_output(:record, path)
          end
        end

        def add_library(name)
          name = text(name)
          @libraries << (name.end_with?('.rb') && File.file?(name) ? File.absolute_path(name) : name)
        end

        def choose_renderer(name)
          raise Failure, "--renderer must be cpu or gl, not #{name.inspect}" unless RENDERERS.include?(name.downcase)

          @environment['KAGARI_RENDERER'] = name.downcase
        end

        def set_number(name, word, range)
          number = Integer(word, 10, exception: false)
          return @settings[name] = number if number && range.cover?(number)

          raise Failure, "--#{name} must be a whole number from #{range.min} to #{range.max}, not #{word.inspect}"
        end

        # A file that cannot be written is refused now, not after an hour of play.
        def set_output(name, word)
          path = File.absolute_path(text(word))
          folder = File.dirname(path)
          problem = if File.directory?(path) then 'it is a folder'
                    elsif !File.directory?(folder) then "there is no folder #{folder}"
                    elsif !File.writable?(folder) then "#{folder} is not writable"
                    end
          raise Failure, "cannot write #{text(word)}: #{problem}" if problem

          @settings[name] = path
        end

        def text(word) = String.new(word, encoding: Encoding::UTF_8)
      end
    end
  end
end
