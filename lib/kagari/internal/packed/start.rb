# frozen_string_literal: true

require_relative '../identity'
require_relative 'error_report'
require_relative 'chosen_gems'
require_relative 'manifest'
require_relative 'working_copy'

module Kagari
  module Internal
    module Packed
      # Makes this process what `kagari run` would be in the game's folder.
      class Start
        FLAG = '--kagari'

        # Ruby starts in the pack's game-files, or below it.
        def initialize
          pack, _, start = "#{Dir.pwd}/".b.rpartition('/game-files/')
          @pack = utf8(pack)
          @start = utf8(start)
          @manifest = Manifest.read(@pack) or abort "#{@pack}/#{Manifest::PATH} is missing or damaged"
          @started_in = ENV.delete('KAGARI_START_FOLDER') || @pack
        end

        def call
          identity = Identity.packed = Identity.new(@manifest['name'], @manifest['mark'])
          copy = identity.folder&.then { WorkingCopy.new("#{@pack}/game-files", _1, @manifest['build']) }
          copy = nil unless copy&.possible?
          ErrorReport.new(identity, copy && identity.folder).install
          take_flags if ARGV.first == FLAG
          copy&.update(@manifest['script'])
          Dir.chdir(File.join(copy.folder, @start)) if copy
          find_gems
          require_relative '../run/boot'
          Windows::Game.encoding_given = true if @manifest.all('encoding').any?
        end

        private

        def utf8(text) = text.dup.force_encoding(Encoding::UTF_8)

        # The flags of `kagari run`, whose paths are meant from where the player stood.
        def take_flags
          require_relative '../../cli'
          options = CLI::RunOptions.new(FLAG, program: @manifest['name'])
          Dir.chdir(@started_in) { ARGV.replace(options.parse(ARGV.drop(1)).adopt) }
        rescue CLI::Failure => e
          warn "kagari: #{e.message}"
          exit(false)
        end

        def find_gems
          $LOAD_PATH.unshift(*@manifest.all('load_path').map { File.join(@pack, _1) })
          ChosenGems.install(@manifest.all('require'), rubygems: @manifest['rubygems'] == 'true')
        end
      end
    end
  end
end
