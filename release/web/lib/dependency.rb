# frozen_string_literal: true

require_relative '../../lib/dependency'
require_relative 'platform'

module Release
  module Web
    # One entry of dependencies.yml, with the browser's changes to it.
    class Dependency < Release::Dependency
      CHANGES = YAML.load_file("#{FOLDER}/dependencies.yml", freeze: true)

      def self.all(platform) = super.reject { CHANGES.dig(_1.name, 'skip') }

      def initialize(name, platform)
        super
        changes = CHANGES.fetch(name, {})
        @entry = @entry.merge(changes) { |_, old, new| old.is_a?(Hash) ? old.merge(new) : new }
        return unless @entry['patch']

        patch, overlay = @entry.values_at('patch', 'overlay').map { File.join(FOLDER, _1) }
        @entry['contents'] = [File.read(patch), contents(overlay)]
        @entry['optimize'] += " #{platform.spill_flag}" if @entry['spill']
      end

      # Whether it is under the LGPL, which the other platforms keep to by making it a library of its own.
      def copyleft? = TABLE[name].fetch('shared', false)

      private

      def build_with_make
        tree = patched_source
        execute("#{tree}/configure", *@platform.configure_options("#{flags} -std=gnu17"),
                *@entry['configure'].map { expand(_1) })
        @entry['make'].each { |line| execute('make', "-j#{JOBS}", *line.shellsplit.map { expand(_1) }) }
        kept = fresh("#{@platform.prefix}/lib/#{name}")
        Dir.glob(@entry['keep'], base: @folder).each { cp("#{@folder}/#{_1}", "#{kept}/#{_1.tr('/', '-')}") }
      end

      def patched_source
        "#{@folder}/source".tap do |tree|
          run('cp', '-a', source.tree, tree)
          cp_r("#{FOLDER}/#{@entry['overlay']}/.", tree)
          rm(@entry['remove'].flat_map { Dir["#{tree}/#{_1}"] })
          @entry['empty'].each { write("#{tree}/#{_1}", '') }
          run('patch', '-p1', '--input', "#{FOLDER}/#{@entry['patch']}", chdir: tree)
        end
      end
    end
  end
end
