# frozen_string_literal: true

require_relative 'library'
require_relative 'source'

module Kagari
  module Internal
    module Pack
      # A game's scripts, and what they require that is not one of them. A file is found as DXRuby's programs
      # expect: in any letter case, and in any folder that they might have put on the load path.
      class Scripts
        # +libraries+ are [feature, place, certain], and +missing+ are [problem, certain]. +namesakes+ are the
        # features that may be either a script or a library: scenes/logger.rb is no reason to leave Ruby's
        # out.
        attr_reader :sources, :libraries, :namesakes, :missing

        def initialize(folder, main, start)
          @folder = folder
          @start = start
          @sources = {}
          @libraries = []
          @namesakes = []
          @missing = []
          @by_ending = {}
          folder.files.each_key { index(_1) }
          read(main, true)
          folder.files.keys.grep(/\.rbw?\z/i).each { read(_1, false) }
        end

        def mention?(pattern) = sources.each_value.any? { _1.text.match?(pattern) }

        private

        def index(name)
          parts = name.downcase.split('/')
          parts.each_index { (@by_ending[parts.drop(_1).join('/')] ||= []) << name }
        end

        # +loaded+ is whether the game is sure to load this script.
        def read(name, loaded)
          return if sources.key?(name)

          source = sources[name] = Source.new(@folder.files.fetch(name))
          source.requests.each { follow(_1, name, "#{name}:#{_1.line}", loaded && _1.certain?) }
        end

        def follow(request, from, place, certain)
          feature = request.feature
          anchored = request.relative? || feature.match?(%r{\A(\.{0,2}/|\w:)})
          name = if anchored
                   from_root(feature, request.relative? ? File.dirname(from) : @start)
                 else
                   feature
                 end
          name += '.rb' unless name.match?(/\.(rb|so)\z/i)
          own = @by_ending.fetch(name.downcase, []).grep(/\.rb\z/i).min_by(&:size)
          @namesakes << feature if own && !anchored
          return read(own, certain && own.size == name.size) if own
          return unfound(name, feature, place, certain) if anchored

          @libraries << [feature, place, certain]
        end

        def unfound(name, feature, place, certain)
          reason = @folder.reason_for(name)
          return take_test(name, certain) if reason == Folder::TEST && File.file?("#{@folder.root}/#{name}")
          return if !reason && Library.provides?(feature)

          @missing << ["#{place} requires #{feature}, which #{trouble(name, reason)}", certain]
        end

        def take_test(name, certain)
          @folder.take(name)
          index(name)
          read(name, certain)
        end

        def trouble(name, reason)
          return "is left out (#{reason})" if reason
          if File.absolute_path?(name)
            return "is outside the game's folder; name a folder that holds both with --root"
          end

          compiled = @by_ending.key?(name.downcase.sub(/\.rb\z/, '.so'))
          compiled ? 'is a native extension, and only Ruby can be packed' : 'does not exist'
        end

        def from_root(feature, folder)
          Pack.utf8(File.absolute_path(feature,
                                       File.join(@folder.root, folder))).delete_prefix("#{@folder.root}/")
        end
      end
    end
  end
end
