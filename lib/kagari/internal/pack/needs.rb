# frozen_string_literal: true

require_relative 'library'
require_relative 'scripts'
require_relative 'standard_library'

module Kagari
  module Internal
    module Pack
      # Follows a game's requires into its gems and one runtime's standard library. What cannot be packed is
      # an Error if the game is sure to load it, and otherwise a warning.
      class Needs
        BUNDLER = %r{\Abundler(/setup)?(\.rb)?\z}

        # +gems+ gives the Folder of each gem, and +automatic+ what Bundler.require is to load.
        attr_reader :standard, :gems, :automatic, :warnings

        def initialize(game, standard)
          @scripts = game.scripts
          @available = game.gems
          @standard = standard
          @gems = {}
          @automatic = []
          @warnings = []
          @natives = []
          Library.requirements.each { standard.take(_1) }
          follow_scripts
        end

        def rubygems? = standard.names.include?('rubygems')

        private

        def follow_scripts
          @scripts.libraries.each { |feature, place, certain| follow(feature, place, certain) }
          @scripts.namesakes.each { follow_namesake(_1) }
          @scripts.missing.each { |problem, certain| complain(problem, certain) }
          follow_gemfile
          @scripts.sources.each_value { note_habits(_1) }
        end

        def follow_namesake(feature)
          standard.take(feature)
          gem = @available.bundled_with(feature)
          take(gem, "the Gemfile names #{gem.name}", false) if gem
        end

        def follow_gemfile
          if @scripts.mention?(/\bBundler\.require\b/)
            @automatic = @available.automatic_features
            @automatic.each { follow(_1, 'the Gemfile', true) }
          end
          return unless @scripts.sources.each_value.any?(&:computes_a_name?)

          @available.named.each { take(_1, "the Gemfile names #{_1.name}", false) }
        end

        def note_habits(source)
          standard.take('rubygems') if source.text.match?(/(?<!defined\?\()\bGem(::|\.)\w/)
          standard.take('monitor') if source.text.match?(/\bMonitor(Mixin)?\b/)
          standard.take_all if source.computes_a_name?
        end

        def follow(feature, place, certain)
          return follow_bundler(certain) if feature.match?(BUNDLER)

          gem = @available.bundled_with(feature)
          return standard.take(feature) if standard.include?(feature) && (!gem || gem.native?)
          return if Library.provides?(feature)

          gem ||= @gems.each_key.find { _1.provides?(feature) } || @available.installed_with(feature)
          return take(gem, "#{place} requires #{feature}", certain) if gem

          complain("#{place} requires #{feature}, which is not in the game's folder, an installed gem " \
                   'or the packed Ruby', certain)
        end

        def follow_bundler(certain)
          @available.trouble&.then { complain("Bundler cannot use the Gemfile: #{_1}", certain) }
        end

        def take(gem, why, certain)
          return if @gems.each_key.any? { _1.name == gem.name }
          return refuse_native(gem, why, certain) if gem.native?

          # An installed gem's .gitignore names files that were generated for its release.
          installed = File.basename(gem.folder) == gem.full_name
          folder = @gems[gem] = Folder.new(Pack.real(gem.folder), gitignore: !installed)
          take_dependencies(gem, "#{why}, and #{gem.name} needs", certain)
          loadable = folder.files.select do |name, _|
            gem.load_paths.any? do
              Pack.inside?(name, _1) || _1 == '.'
            end
          end
          loadable.each { |name, path| read_gem_script(Source.new(path)) if name.end_with?('.rb') }
        end

        def take_dependencies(gem, why, certain)
          @available.dependencies_of(gem).each do |name, other|
            next if in_ruby?(name) && (!other || other.default? || other.native?)
            next take(other, "#{why} #{name}", certain) if other && !other.default?

            complain("#{why} #{name}, which is #{other ? 'not in the packed Ruby' : 'not installed'}",
                     certain)
          end
        end

        def in_ruby?(name) = standard.include?(name.tr('-', '/')) || standard.include?(name)

        def read_gem_script(source)
          source.requests.each { standard.take(_1.feature) unless _1.relative? }
          note_habits(source)
        end

        def refuse_native(gem, why, certain)
          return if !certain && @natives.include?(gem.name)

          @natives << gem.name
          complain("#{why}: #{gem} is a native gem, and only pure-Ruby gems can be packed", certain)
        end

        def complain(problem, certain) = certain ? raise(Error, problem) : @warnings << problem
      end
    end
  end
end
