# frozen_string_literal: true

require_relative 'source'

module Kagari
  module Internal
    module Pack
      # A runtime's standard library. It is taken a whole library at a time, such as json.rb with all of
      # json/, since a library's files load each other in ways that cannot be read.
      class StandardLibrary
        # Ruby loads these by itself, on first use.
        ALWAYS = %w[enc rbconfig pp set].freeze
        # Ruby counts these as loaded.
        BUILT_IN = %w[complex enumerator fiber rational ruby2_keywords thread].freeze

        def initialize(folder)
          @paths = Pack.files_in(folder)
          files = @paths.keys
          compiled = files.find { _1.end_with?('/rbconfig.rb') }.to_s.delete_suffix('rbconfig.rb')
          features = files.to_h { [_1, _1.delete_prefix(compiled).sub(/\.(rb|so)\z/, '').downcase] }
          @features = [*features.values, *BUILT_IN].to_h { [_1, true] }
          @libraries = files.group_by { library_of(features.fetch(_1)) }
          @taken = {}
          ALWAYS.each { take(_1) }
        end

        def include?(feature) = @features.key?(plain(feature))

        # Takes the library that has this feature, and those that it requires. Only a game that names RubyGems
        # gets it: the libraries that do so work without.
        def take(feature)
          name = library_of(plain(feature))
          files = @libraries[name]
          return if @taken.key?(name) || !files

          @taken[name] = files
          requests = files.grep(/\.rb\z/).flat_map { requests_of(_1) }
          (requests.grep_v(/\Arubygems/) - [name]).each { take(_1) }
        end

        def take_all = @taken = @libraries.select { |name, _| name != 'rubygems' || @taken.key?(name) }
        def names = @taken.keys.sort
        def files = @paths.slice(*@taken.values.flatten)

        private

        def plain(feature) = feature.downcase.sub(/\.(rb|so)\z/, '')
        def library_of(feature) = feature[%r{\A[^/]*}].to_s

        def requests_of(file)
          Source.new(@paths.fetch(file)).requests.map do |request|
            next request.feature unless request.relative?

            File.absolute_path(request.feature, "/#{File.dirname(file)}").sub(%r{\A[^/]*/}, '')
          end
        end
      end
    end
  end
end
