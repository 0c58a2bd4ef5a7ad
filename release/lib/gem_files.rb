# frozen_string_literal: true

require 'rubygems/package'
require_relative 'runtime'

module Release
  # Writes the gems in dist/.
  module GemFiles
    extend Steps

    FOLDER = File.join(ROOT, 'dist')
    SOURCE_ONLY = %r{\A((cmake|ext|include|src)/|CMakeLists\.txt\z)}

    class << self
      def source = specification.then { package(_1, ROOT, File.join(FOLDER, _1.file_name)) }
      def path(platform) = platform.dist("kagari-#{Kagari::VERSION}-#{platform.name}.gem")

      # It holds the runtime of each platform, so that it can pack a game for any of them.
      def prebuilt(platform, engine, rubies, runtimes)
        spec = specification
        stage = fresh(platform.dist('build/gem'))
        spec.files.grep_v(SOURCE_ONLY).each { copy(File.join(ROOT, _1), File.join(stage, _1)) }
        copy(engine.native, "#{stage}/lib/kagari/native")
        copy(Assets::FOLDER, "#{stage}/lib/kagari/assets")
        runtimes.each { copy(_1.folder, "#{stage}/runtimes/#{File.basename(_1.folder)}") }
        rm_r("#{stage}/runtimes/#{platform.name}/native")
        package(as_prebuilt(spec, platform, rubies, stage), stage, path(platform))
      end

      private

      def specification = Gem::Specification.load(File.join(ROOT, 'kagari.gemspec')).dup

      def copy(from, to)
        mkdir_p(File.dirname(to))
        cp_r(from, to, preserve: true)
      end

      # A newer Ruby than these gets the source gem.
      def as_prebuilt(spec, platform, rubies, stage)
        major, minor = rubies.last.split('.').map(&:to_i)
        spec.required_ruby_version = [">= #{rubies.first}", "< #{major}.#{minor + 1}.dev"]
        spec.platform = platform.name
        spec.extensions = []
        spec.requirements = []
        spec.post_install_message = nil
        spec.metadata = spec.metadata.except('msys2_mingw_dependencies')
        spec.files = Dir.glob('**/*', File::FNM_DOTMATCH, base: stage).select { File.file?("#{stage}/#{_1}") }
        spec
      end

      def package(spec, folder, path)
        mkdir_p(File.dirname(path))
        Gem::DefaultUserInteraction.use_ui(Gem::SilentUI.new) do
          Dir.chdir(folder) { Gem::Package.build(spec, false, false, "#{path}.part") }
        end
        mv("#{path}.part", path)
        path
      end
    end
  end
end
