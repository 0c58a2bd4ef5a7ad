# frozen_string_literal: true

require 'json'
require 'open3'
require 'rbconfig'

module Kagari
  module Internal
    module Pack
      # The gems that a game could require: those of its Gemfile, at their locked versions, then any
      # installed.
      class AvailableGems
        OURS = %w[kagari dxruby chipmunk bundler].freeze

        # One gem, in plain data, so that it can come from the process that Bundler runs in.
        class Entry
          def self.describe(spec)
            folder = Pack.utf8(spec.full_gem_path)
            { 'name' => spec.name, 'version' => spec.version.to_s, 'folder' => folder,
              'load_paths' => spec.raw_require_paths, 'default' => spec.default_gem?,
              'native' => spec.extensions.any? || spec.platform.to_s != 'ruby',
              'dependencies' => spec.runtime_dependencies.to_h { [_1.name, _1.requirement.as_list] } }
          end

          def initialize(facts)
            @facts = facts
          end

          def name = @facts.fetch('name')
          def version = @facts.fetch('version')
          def folder = @facts.fetch('folder')
          def load_paths = @facts.fetch('load_paths').map { _1.delete_prefix("#{folder}/") }
          def dependencies = @facts.fetch('dependencies')
          def to_s = "#{name} #{version}"
          def full_name = "#{name}-#{version}"

          # One that comes with Ruby, and has no folder of its own.
          def default? = @facts.fetch('default')

          def native?
            @facts.fetch('native') || load_paths.any? do
              Dir.glob('**/*.{so,bundle}', base: "#{folder}/#{_1}").any?
            end
          end

          def provides?(feature)
            stem = feature.sub(/\.(rb|so)\z/, '')
            load_paths.product(%w[rb so]).any? do |path, kind|
              File.file?("#{folder}/#{path}/#{stem}.#{kind}")
            end
          end
        end

        # Why the Gemfile could not be used, if there is one and it could not.
        attr_reader :trouble

        def initialize(root)
          gemfile = %w[Gemfile gems.rb].map { File.join(root, _1) }.find { File.file?(_1) }
          answer = gemfile ? ask_bundler(gemfile) : {}
          @trouble = answer['trouble']
          @bundled = answer.fetch('gems', []).map { Entry.new(_1) }.reject { ours_or_rubys?(_1) }
          @automatic = answer.fetch('automatic', {})
        end

        # What Bundler.require would load.
        def automatic_features
          @automatic.flat_map do |name, features|
            gem = @bundled.find { _1.name == name }
            features || [gem&.provides?(name) == false ? name.tr('-', '/') : name]
          end
        end

        # Those that the Gemfile itself names.
        def named = @bundled.select { @automatic.key?(_1.name) }
        def bundled_with(feature) = @bundled.find { _1.provides?(feature) }

        def installed_with(feature)
          spec = Gem::Specification.find_by_path(feature)
          Entry.new(Entry.describe(spec)).then { _1 unless ours_or_rubys?(_1) } if spec
        end

        # Nil stands for one that is not installed.
        def dependencies_of(gem)
          gem.dependencies.except(*OURS).to_h do |name, requirements|
            [name, @bundled.find { _1.name == name } || installed(name, requirements)]
          end
        end

        private

        def ours_or_rubys?(gem) = gem.default? || OURS.include?(gem.name)

        def installed(name, requirements)
          spec = Gem::Specification.find_all_by_name(name, *requirements).max_by(&:version)
          Entry.new(Entry.describe(spec)) if spec
        end

        # In a process of its own, since Bundler takes RubyGems over. A Gemfile may print, so the answer is
        # last.
        def ask_bundler(gemfile)
          script = File.expand_path('read_gemfile.rb', __dir__.to_s)
          output, errors, status = Open3.capture3({ 'BUNDLE_GEMFILE' => gemfile, 'RUBYOPT' => nil },
                                                  RbConfig.ruby, script, chdir: File.dirname(gemfile))
          return JSON.parse(Pack.utf8(output).lines.last.to_s) if status.success?

          { 'trouble' => Pack.utf8(errors).scrub.strip.lines.first.to_s.chomp }
        end
      end
    end
  end
end
